//! The answers to a block, as text.

use std::io::Write;

use minmoves::{Distances, Outcome, Stop};

use crate::report;

/// The longest number with its line break.
const MAX_LINE: usize = 24;

pub struct Answers {
    /// Only the first `length` bytes count. The rest is room that need not be cleared again.
    buffer: Vec<u8>,
    length: usize,
    is_json: bool,
    limits: Option<(u64, Stop)>,
}

impl Answers {
    pub(super) fn new(is_json: bool) -> Answers {
        Answers { buffer: Vec::new(), length: 0, is_json, limits: None }
    }

    pub(super) fn clear(&mut self) {
        (self.length, self.limits) = (0, None);
    }

    pub(super) fn text(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    /// How many questions met a limit, and the first.
    pub(super) fn limits(&self) -> Option<(u64, Stop)> {
        self.limits
    }

    pub fn add_all(&mut self, distances: &Distances) {
        match distances.as_numbers() {
            Some(numbers) if !self.is_json => self.add_numbers(numbers),
            _ => distances.iter().for_each(|outcome| self.add(outcome)),
        }
    }

    pub fn add(&mut self, outcome: Outcome<u128>) {
        if let Outcome::Limit(stop) = outcome {
            self.limits.get_or_insert((0, stop)).0 += 1;
        }
        match outcome {
            _ if self.is_json => self.add_line(report::distance_object(&outcome)),
            Outcome::Solved(moves) => match i64::try_from(moves) {
                Ok(moves) => self.add_numbers(&[moves]),
                Err(_) => self.add_line(moves),
            },
            Outcome::Unreachable(_) => self.add_numbers(&[-1]),
            Outcome::Limit(_) => self.add_line("limit"),
        }
    }

    pub fn add_line(&mut self, line: impl std::fmt::Display) {
        self.buffer.truncate(self.length);
        writeln!(self.buffer, "{line}").expect("writing to memory cannot fail");
        self.length = self.buffer.len();
    }

    fn add_numbers(&mut self, numbers: &[i64]) {
        let room = self.length + MAX_LINE * numbers.len();
        self.buffer.resize(self.buffer.len().max(room), 0);
        let (buffer, mut length) = (&mut self.buffer[..room], self.length);
        for &number in numbers {
            length +=
                write_number(buffer[length..].first_chunk_mut().expect("there is room for each"), number);
        }
        self.length = length;
    }
}

/// Writes a number and a line break, and returns their length. The common case has no branch on
/// the number of digits, which a processor could not predict.
#[inline(always)]
fn write_number(line: &mut [u8; MAX_LINE], number: i64) -> usize {
    const ZEROS: u128 = u128::from_le_bytes([b'0'; 16]);
    let length = if (0..10i64.pow(16)).contains(&number) {
        let (high, low) = (number as u64 / 100_000_000, number as u64 % 100_000_000);
        let digits = u128::from(eight_digits(high)) | u128::from(eight_digits(low)) << 64;
        let leading_zeros = (digits | 1 << 120).trailing_zeros() / 8;
        line[..16].copy_from_slice(&((digits | ZEROS) >> (8 * leading_zeros)).to_le_bytes());
        16 - leading_zeros as usize
    } else {
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(number).as_bytes();
        line[..digits.len()].copy_from_slice(digits);
        digits.len()
    };
    line[length] = b'\n';
    length + 1
}

/// The digits of a number below 10^8, a byte each, the first lowest. Each step halves every group.
#[inline(always)]
fn eight_digits(number: u64) -> u64 {
    let fours = (number / 10_000) | (number % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x7f_0000_007f;
    let twos = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (twos * 103) >> 10 & 0x000f_000f_000f_000f;
    tens | (twos - 10 * tens) << 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_print_as_the_standard_library_prints_them() {
        let mut random = fastrand::Rng::with_seed(1);
        let powers = (0..=18).flat_map(|power| [-1, 0, 1].map(|nudge| 10i64.pow(power) + nudge));
        let scattered: Vec<i64> = (0..100_000).map(|_| random.i64(0..) >> random.u32(..63)).collect();
        let numbers: Vec<i64> =
            (-1..100_000).chain(powers).chain(scattered).chain([i64::MIN, i64::MAX]).collect();
        let mut answers = Answers::new(false);
        answers.add_numbers(&numbers);
        assert!(
            answers.text()
                == numbers.iter().map(|number| format!("{number}\n")).collect::<String>().as_bytes()
        );
    }
}
