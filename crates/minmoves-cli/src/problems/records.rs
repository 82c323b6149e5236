//! Input that repeats a fixed number of integers, where a line break counts as a space.

use anyhow::Result;
use minmoves::Notation;

use crate::input::Reader;
use crate::report::Exit;
use crate::stream::headings::{self, Headings};
use crate::stream::{self, Answers, Cutter, Fault, Job, Numbers};

/// A problem whose every question is `N` integers.
pub trait Records<const N: usize>: Send + Sync + 'static {
    /// What each integer is called. One may be written with its name, as in `x = 2`.
    const FIELDS: [&str; N];

    /// Answers the records up to the first bad one.
    fn answer(&self, records: &[[i64; N]], answers: &mut Answers) -> Result<(), BadField>;
}

pub struct BadField {
    pub record: usize,
    pub field: usize,
    pub message: String,
}

/// The first of `values`, which are fields from `first_field` on, that is outside `low..=high`.
pub fn check_range<const N: usize, R: Records<N>>(
    record: usize,
    first_field: usize,
    values: &[i64],
    [low, high]: [i64; 2],
) -> Result<(), BadField> {
    let Some(index) = values.iter().position(|value| !(low..=high).contains(value)) else { return Ok(()) };
    let (field, value) = (first_field + index, values[index]);
    let cause =
        if value.unsigned_abs() > minmoves::MAX_COORDINATE as u64 { "too large" } else { "off the board" };
    Err(BadField {
        record,
        field,
        message: format!("{} is {value}, which is {cause}; use {low} to {high}", R::FIELDS[field]),
    })
}

pub fn judge<const N: usize>(reader: Reader, problem: impl Records<N>, is_json: bool) -> Result<Exit> {
    stream::run(reader, WholeRecords { fields: N, headings: Headings::default() }, Reading(problem), is_json)
}

#[inline]
fn separates(byte: u8) -> bool {
    (byte <= b' ')
        | matches!(byte, b',' | b';' | b'"' | b'\'' | b'(' | b')' | b'[' | b']' | b'=' | b':' | 0xc2 | 0xa0)
}

/// Whether `byte` begins a word that stands for a number, which is any word but a name.
#[inline]
fn begins_number(before: u8, byte: u8) -> bool {
    separates(before) & !separates(byte) & !byte.is_ascii_alphabetic()
}

const LONGEST_HEADING: usize = 1000;

struct WholeRecords {
    fields: usize,
    headings: Headings,
}

impl Cutter for WholeRecords {
    fn cut(&mut self, text: &mut [u8], is_last: bool) -> usize {
        if !self.headings.are_over {
            let whole = headings::whole_lines(text, is_last);
            self.headings.blank(&mut text[..whole], |line| !line.contains('=') && Notation::is_heading(line));
            if !self.headings.are_over && text.len() - whole < LONGEST_HEADING {
                return whole;
            }
            self.headings.are_over = true;
        }
        if is_last {
            return text.len();
        }
        let text = &text[..text.iter().rposition(|&byte| separates(byte)).map_or(0, |last| last + 1)];
        let starts_here = |&at: &usize| begins_number(if at == 0 { b' ' } else { text[at - 1] }, text[at]);
        let spare = count_numbers(text) % self.fields;
        // Cut after the last number of a whole record, so that a name stays with the next one.
        let Some(last) = (0..text.len()).rev().filter(starts_here).nth(spare) else {
            return text.iter().take_while(|&&byte| separates(byte)).count();
        };
        last + text[last..].iter().take_while(|&&byte| !separates(byte)).count()
    }
}

fn count_numbers(text: &[u8]) -> usize {
    let Some((&first, rest)) = text.split_first() else { return 0 };
    // Sums of bytes, which the compiler turns into vector instructions.
    let later = fearless_simd::dispatch!(fearless_simd::Level::new(), _ => {
        let mut total = 0;
        for (before, bytes) in text.chunks(256).zip(rest.chunks(256)) {
            let mut count = 0u8;
            for (&before, &byte) in before.iter().zip(bytes) {
                count += u8::from(begins_number(before, byte));
            }
            total += usize::from(count);
        }
        total
    });
    usize::from(begins_number(b' ', first)) + later
}

struct Reading<R, const N: usize>(R);

impl<R: Records<N>, const N: usize> Job for Reading<R, N> {
    fn answer(&self, text: &[u8], numbers: &mut Numbers, answers: &mut Answers) -> Result<(), Fault> {
        let (mut starts, mut values) = (Vec::new(), Vec::new());
        let is_plain = numbers.read(text) && numbers.values_mut().len().is_multiple_of(N);
        let verdict = if is_plain { Ok(()) } else { Self::read_carefully(text, &mut starts, &mut values) };
        let records = if is_plain { numbers.values_mut() } else { &mut values }.as_chunks().0;
        let Err(bad) = self.0.answer(records, answers) else { return verdict };
        if is_plain {
            Self::read_carefully(text, &mut starts, &mut values)?;
        }
        Err(Fault::at(starts[bad.record * N + bad.field], bad.message))
    }
}

impl<R: Records<N>, const N: usize> Reading<R, N> {
    fn read_carefully(text: &[u8], starts: &mut Vec<usize>, values: &mut Vec<i64>) -> Result<(), Fault> {
        let (mut start, mut end) = (0, 0);
        let mut is_named = false;
        for word in text.split(|&byte| separates(byte)) {
            let (at, field) = (start, R::FIELDS[values.len() % N]);
            start += word.len() + 1;
            let (word, after) =
                (String::from_utf8_lossy(word), text[at + word.len()..].iter().find(|byte| **byte != b' '));
            if word.is_empty()
                || values.len().is_multiple_of(N)
                    && word.eq_ignore_ascii_case("input")
                    && after == Some(&b':')
            {
                continue;
            }
            end = start - 1;
            if word.starts_with(|first: char| first.is_ascii_alphabetic())
                && after == Some(&b'=')
                && !is_named
            {
                // A name out of its place would swap two numbers in silence.
                if R::FIELDS.iter().any(|other| *other != field && other.eq_ignore_ascii_case(&word)) {
                    return Err(Fault::at(
                        at,
                        format_args!(
                            "{word} stands where {field} is due; keep the order {}",
                            R::FIELDS.join(", ")
                        ),
                    ));
                }
                is_named = true;
                continue;
            }
            values.push(
                minmoves::parse_integer(&word)
                    .map_err(|error| Fault::at(at, format_args!("{field}: {error}")))?,
            );
            starts.push(at);
            is_named = false;
        }
        if is_named || !values.len().is_multiple_of(N) {
            let (missing, all) = (R::FIELDS[values.len() % N], R::FIELDS.join(", "));
            return Err(Fault::at(
                end,
                format_args!("the input is cut short before {missing}; give all of {all}"),
            ));
        }
        Ok(())
    }
}
