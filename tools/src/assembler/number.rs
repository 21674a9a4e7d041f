//! Numbers as they are written.

use super::token::{Fault, Token};

const PREFIXES: [(&str, u32); 3] = [("$", 16), ("0X", 16), ("0B", 2)];
const SUFFIXES: [(char, u32); 4] = [('B', 2), ('O', 8), ('Q', 8), ('D', 10)];

/// A word that starts with a digit or `$`.
pub fn parse(token: &Token) -> Result<i64, Fault> {
    let text = &*token.text;
    let prefixed = PREFIXES.into_iter().find_map(|(prefix, base)| {
        Some((text.strip_prefix(prefix).filter(|digits| !digits.is_empty())?, base))
    });
    let suffixed =
        SUFFIXES.into_iter().find_map(|(suffix, base)| Some((text.strip_suffix(suffix)?, base)));
    // `0B1H` is hexadecimal, although it starts as a binary number does.
    let hexadecimal = text.strip_suffix('H').map(|digits| (digits, 16));
    let (digits, base) = hexadecimal.or(prefixed).or(suffixed).unwrap_or((text, 10));
    in_base(digits, base, token)
}

pub fn in_base(digits: &str, base: u32, token: &Token) -> Result<i64, Fault> {
    i64::from_str_radix(digits, base).map_err(|error| {
        let typed = token.span.text();
        token.fault(match error.kind() {
            std::num::IntErrorKind::PosOverflow => format!("{typed:.40} is too large"),
            _ => format!("\"{typed:.40}\" is not a number in base {base}"),
        })
    })
}
