//! Files and standard input. Text with a byte order mark becomes UTF-8 without one. Other bytes
//! pass as they are.

use std::fs::File;
use std::io::{BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use minmoves::front::text::{OPENING_BYTES, refuse_foreign};

use crate::options::explain;

/// How much is read at a time: about 128 KiB, which stays in a core's cache.
///
/// It is no whole number of pages. On AMD's Zen 3, a copy is four times slower if its target lies
/// just past its source within a page, and with whole pages that would hold for every read.
pub const READ_BYTES: usize = (1 << 17) - 320;

const END_OF_INPUT_KEYS: &str = if cfg!(windows) {
    "Ctrl-Z and then Enter"
} else {
    "Ctrl-D"
};

/// After one of these, bytes of 0 are text.
const UTF_16_MARKS: [&[u8]; 2] = [b"\xff\xfe", b"\xfe\xff"];

pub type Reader = Box<dyn Read + Send>;

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// The name of an input in a message.
pub fn name(path: &Path) -> String {
    if is_standard(path) {
        "standard input".into()
    } else {
        path.display().to_string()
    }
}

/// Opens a text file, or standard input for `-`, and refuses a workbook or the like. `expected`
/// tells a person at a terminal what to type.
pub fn open(path: &Path, expected: &str) -> Result<Reader> {
    let mut reader = BufReader::with_capacity(OPENING_BYTES, source(path, expected)?);
    // It looks only at what is ready, since a program on a pipe may be waiting for its answer.
    let opening = reader
        .fill_buf()
        .with_context(|| format!("cannot read {}", name(path)))?;
    if !UTF_16_MARKS.iter().any(|mark| opening.starts_with(mark)) {
        refuse_foreign(opening).map_err(|error| explain(error).context(name(path)))?;
    }
    Ok(Box::new(decoded(reader)))
}

/// As [`open`], for a file that need not be text.
pub fn open_any(path: &Path, expected: &str) -> Result<Reader> {
    Ok(Box::new(decoded(source(path, expected)?)))
}

fn source(path: &Path, expected: &str) -> Result<Reader> {
    let source: Reader = if is_standard(path) {
        if std::io::stdin().is_terminal() {
            crate::report::tell(
                "note",
                format_args!("type {expected}; {END_OF_INPUT_KEYS} ends"),
            );
        }
        Box::new(std::io::stdin())
    } else {
        ensure!(
            !path.is_dir(),
            "{} is a folder; name a file",
            path.display()
        );
        Box::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?)
    };
    Ok(source)
}

/// The bytes as UTF-8, if a byte order mark says that they are UTF-8 or UTF-16.
pub fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source)
}

pub fn buffered(reader: Reader) -> BufReader<Reader> {
    BufReader::with_capacity(READ_BYTES, reader)
}

pub fn taken_twice(one: &str, other: &str) -> String {
    format!("standard input cannot hold both {one} and {other}; put one in a file")
}

/// All of an input that has at most `most_mebibytes`.
pub fn read_all(reader: Reader, most_mebibytes: u64) -> Result<String> {
    let most_bytes = most_mebibytes << 20;
    let mut bytes = Vec::new();
    reader.take(most_bytes + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= most_bytes,
        "the input is too long; give at most {most_mebibytes} MiB"
    );
    // Text that is sound is not copied.
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}

/// As [`read_all`], for a list of squares. Refuses one that the machine has no memory for.
pub fn read_squares(reader: Reader, most_mebibytes: u64) -> Result<String> {
    /// A square is two words, and is held both in a list and in a hash table.
    const BYTES_PER_WORD: u64 = 32;

    let text = read_all(reader, most_mebibytes)?;
    let words = text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric());
    let words = words.filter(|word| !word.is_empty()).count();
    let needed = text.len() as u64 + words as u64 * BYTES_PER_WORD;
    let room = crate::memory::default_limits().max_memory;
    ensure!(
        needed <= room,
        "these squares need about {} MiB of memory, and there is room for {} MiB; list fewer",
        needed.div_ceil(1 << 20),
        room >> 20
    );
    Ok(text)
}
