//! Whole numbers, and the sizes of boards.

use std::num::IntErrorKind;
use std::str::FromStr;

use crate::board::Board;
use crate::error::{Error, quoted};

/// Reads a whole number: `42`, `-7`, `10^18`, or `3.0` as a spreadsheet may write it.
pub fn parse_integer(text: &str) -> Result<i64, Error> {
    let too_large = || Error::too_large(format!("{} is too large; numbers go up to 10^18", quoted(text)));
    let (sign, digits) = match text.strip_prefix(['-', '−']) {
        Some(digits) => (-1, digits),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    // Three zeros could be thousands.
    let digits = digits.strip_suffix(".0").or(digits.strip_suffix(".00")).unwrap_or(digits);
    let (is_power, digits) = digits.strip_prefix("10^").map_or((false, digits), |exponent| (true, exponent));
    let size = match digits.parse::<i64>() {
        Ok(value) if !digits.starts_with(['+', '-']) => value,
        Err(error)
            if *error.kind() == IntErrorKind::PosOverflow
                && digits.bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            return Err(too_large());
        }
        _ => {
            return Err(Error::syntax(format!(
                "{} is not a whole number; write digits only, such as 42",
                quoted(text)
            )));
        }
    };
    let size = if is_power { 10i64.checked_pow(size.min(99) as u32).ok_or_else(too_large)? } else { size };
    Ok(sign * size)
}

impl FromStr for Board {
    type Err = Error;

    /// Reads `8`, `10x8` (width, then height) or `inf`.
    fn from_str(text: &str) -> Result<Board, Error> {
        if ["inf", "infinite", "infinity", "∞"].iter().any(|word| word.eq_ignore_ascii_case(text.trim())) {
            return Ok(Board::infinite());
        }
        let (width, height) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        let side = |side: &str| {
            parse_integer(side.trim()).map_err(|error| match error.kind() {
                crate::ErrorKind::Syntax => {
                    Error::syntax(format!("{} is not a board; write 8, 10x8 or inf", quoted(text)))
                }
                _ => error,
            })
        };
        Board::new(side(width)?, side(height)?)
    }
}
