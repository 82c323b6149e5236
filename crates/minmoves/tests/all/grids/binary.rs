//! Arrays and pictures whose headers or numbers need care.

use super::*;

pub fn npy(kind: &str, is_fortran: bool, shape: &str, items: &[u8]) -> Vec<u8> {
    let order = if is_fortran { "True" } else { "False" };
    let header = format!("{{'descr': '{kind}', 'fortran_order': {order}, 'shape': {shape}, }}\n");
    [
        b"\x93NUMPY\x01\x00",
        &(header.len() as u16).to_le_bytes()[..],
        header.as_bytes(),
        items,
    ]
    .concat()
}

pub fn png(width: usize, colour: png::ColorType, pixels: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(
        &mut file,
        width as u32,
        (pixels.len() / colour.samples() / width) as u32,
    );
    encoder.set_color(colour);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(pixels)
        .unwrap();
    file
}

#[test]
fn a_binary_file_that_lies_about_its_size_is_refused() {
    let nested = format!("{}{}", "(".repeat(900), ")".repeat(900));
    let cases = [
        (npy("|b1", false, "(40000, 40000)", &[0; 9]), "ends before"),
        (npy("|b1", false, "(60000, 60000)", &[]), "too large"),
        (
            npy("|b1", false, "(99999999999, 99999999999)", &[]),
            "too large",
        ),
        (npy("|b1", false, "(0, 3)", &[]), "no square"),
        (npy("|b1", false, "(1, 1, 1)", &[0]), "3 dimensions"),
        (npy("|b1", false, &nested, &[]), "damaged"),
        (npy("<c8", false, "(1, 1)", &[0; 8]), "'<c8'"),
        (
            npy("|u1", true, "(1, 2)", &[0, 255]),
            "[0, 1]: '255' is neither",
        ),
        (b"\x93NUMPY\x02\x00\xff\xff\xff\xff".to_vec(), "damaged"),
        (
            png(1, png::ColorType::Grayscale, &[0])[..40].to_vec(),
            "damaged",
        ),
    ];
    for (file, expected) in cases {
        let message = usual().load(&file[..]).unwrap_err().to_string();
        assert!(message.contains(expected), "{expected}: {message}");
    }
    for (side, expected) in [(40_000, "too short"), (1 << 30, "too large")] {
        let mut file = Vec::new();
        drop(png::Encoder::new(&mut file, side, side).write_header());
        assert!(
            usual()
                .load(&file[..])
                .unwrap_err()
                .message()
                .contains(expected)
        );
    }
}

#[test]
fn a_number_is_named_at_the_precision_of_the_array() {
    let cells = [0.0, 0.9, 9.0, f64::NAN, f64::NEG_INFINITY, f64::INFINITY];
    let doubles = cells.map(f64::to_le_bytes).concat();
    let singles = cells.map(|cell| (cell as f32).to_le_bytes()).concat();
    let halves = [0, 0x3b33, 0x4880, 0x7e00, 0xfc00, 0x7c00].map(u16::to_le_bytes);
    let files = [
        npy("<f8", false, "(1, 6)", &doubles),
        npy("<f4", false, "(1, 6)", &singles),
        npy("<f2", false, "(1, 6)", &halves.concat()),
        b"0.0 8.999999761581420898e-01 9.0 nan -inf inf".to_vec(),
        b"0.0,0.9,9.0,,-inf,inf".to_vec(),
    ];
    let cases = [
        (usual().blocked("0.9"), ".#...."),
        (usual().blocked("NaN"), "...#.."),
        (usual().blocked("inf"), ".....#"),
        (usual().blocked("-inf, 0"), "#...#."),
        (usual().open("0.9,nan"), "#.#.##"),
    ];
    for (format, expected) in cases {
        for file in &files {
            let grid = format.load(&file[..]).map(|grid| picture(grid.board()));
            assert_eq!(grid, Ok(expected.into()), "{format:?} {file:?}");
        }
    }
}
