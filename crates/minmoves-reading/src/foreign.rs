//! Files that people take for a grid or a table, though no reader here knows their form.
//!
//! Each is told by how it opens, so that its message can say what it is and what to save instead.

use memchr::memmem;
use minmoves_base::error::Error;
use minmoves_base::message::{option, option_set};

/// So much of a file is enough to tell what it is.
pub const OPENING_BYTES: usize = 1024;

const AS_CSV: &str = "save it as CSV";
const AS_PNG: &str = "save it as PNG";
const UNPACK: &str = "unpack it first";

/// What a file opens with, a text that soon follows, what it then is, and the fix.
/// The first row that fits holds.
#[rustfmt::skip]
const SIGNATURES: [(&[u8], &[u8], &str, &str); 18] = [
    (b"PK\x03\x04", b".npy", "an .npz archive", "save one array, with numpy.save"),
    (b"PK\x03\x04", b"", "a workbook (.xlsx, .ods) or another ZIP archive", AS_CSV),
    (b"\xd0\xcf\x11\xe0", b"", "a workbook (.xls) or another Office document", AS_CSV),
    (b"\xff\xd8\xff", b"", "a JPEG picture, which blurs pixels", AS_PNG),
    (b"GIF8", b"", "a GIF picture", AS_PNG),
    (b"II*\0", b"", "a TIFF picture", AS_PNG),
    (b"MM\0*", b"", "a TIFF picture", AS_PNG),
    (b"BM", b"\0\0\0", "a BMP picture", AS_PNG),
    (b"RIFF", b"WEBP", "a WebP picture", AS_PNG),
    (b"<", b"<svg", "an SVG drawing", AS_PNG),
    (b"<?xml", b"", "XML", AS_CSV),
    (b"%PDF-", b"", "a PDF document", "save a table as CSV, or a picture as PNG"),
    (b"{\\rtf", b"", "rich text (.rtf)", "save it as plain text"),
    (b"PAR1", b"\0", "a Parquet table", AS_CSV),
    (b"MATLAB ", b"MAT-file", "a MATLAB .mat file", AS_CSV),
    (b"\x1f\x8b", b"", "compressed with gzip", UNPACK),
    (b"BZh", b"1AY&SY", "compressed with bzip2", UNPACK),
    (b"\xfd7zXZ", b"", "compressed with xz", UNPACK),
];

/// Refuses a file that is no text, or is the text of another program. `opening` is its first
/// [`OPENING_BYTES`] or more, or all of a shorter file.
///
/// PNG and `.npy` are refused too, so the reader of grids looks for those first.
pub fn refuse_foreign(opening: &[u8]) -> Result<(), Error> {
    let opening = &opening[..opening.len().min(OPENING_BYTES)];
    let has = |text: &[u8]| memmem::find(opening, text).is_some();
    let refuse = |what: &str, fix: &str| Err(Error::syntax(format!("the file is {what}; {fix}")));

    let is_tiled_xml = opening.starts_with(b"<") && has(b"<map ");
    let is_tiled_json = opening.starts_with(b"{")
        && has(b"\"layers\"")
        && (has(b"\"infinite\"") || has(b"\"data\""));
    if is_tiled_xml || is_tiled_json {
        // Tiled exports -1 for a square with no tile.
        let open = option_set("open", "-1");
        let fix = format!("export its layer of walls as CSV, and read that with {open}");
        return refuse("a Tiled map", &fix);
    }
    if is_netpbm(opening) {
        return refuse("a Netpbm picture (.pbm, .pgm or .ppm)", AS_PNG);
    }
    if opening.starts_with(b"\x89PNG") || opening.starts_with(b"\x93NUMPY") {
        let fix = format!("a board goes in {}, and a table is CSV", option("grid"));
        return refuse("a PNG picture or a NumPy array", &fix);
    }
    for (signature, later, what, fix) in SIGNATURES {
        if opening.starts_with(signature) && has(later) {
            return refuse(what, fix);
        }
    }
    if opening.contains(&0) {
        return refuse("not UTF-8 text", "save it as that, or as CSV");
    }
    Ok(())
}

/// Netpbm opens with `P1` to `P6`, the width and the height, perhaps with comments between.
/// `P1` alone is also a square of a wide board.
fn is_netpbm(opening: &[u8]) -> bool {
    if !matches!(opening, [b'P', b'1'..=b'6', ..]) {
        return false;
    }
    let text = String::from_utf8_lossy(opening);
    let uncommented = text.lines().filter_map(|line| line.split('#').next());
    let words: Vec<&str> = uncommented.flat_map(str::split_whitespace).collect();
    let is_side = |word: &str| word.parse::<u32>().is_ok();
    matches!(words[..], [kind, width, height, _, ..]
        if kind.len() == 2 && is_side(width) && is_side(height))
}
