//! A grid reads the same however its bytes arrive.

#![no_main]

use std::io::BufReader;

use minmoves::GridFormat;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [GridFormat::default(), GridFormat::default().open(".é "), GridFormat::default().open("o")]
    {
        let [whole, trickled] = [bytes.len() + 1, 3].map(|capacity| {
            let board = format.read(BufReader::with_capacity(capacity, bytes));
            board.map(|board| (board.size(), board.walls().collect::<Vec<_>>()))
        });
        assert_eq!(whole, trickled);
    }
});
