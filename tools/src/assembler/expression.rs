//! Operands: numbers and names joined by `+` and `-`, in capitals.

use std::collections::BTreeMap;

use fathom_machine::UnknownName;

pub fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| !first.is_ascii_digit())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

/// Unless `is_strict`, a name that is not defined yet counts as 0.
pub fn evaluate(
    text: &str,
    symbols: &BTreeMap<String, i64>,
    is_strict: bool,
) -> Result<i64, String> {
    let signed = text.replace(' ', "").replace('-', "+-");
    let value = |term: &str| match term.strip_prefix('-') {
        Some(rest) => self::term(rest, symbols, is_strict).map(i64::saturating_neg),
        None => self::term(term, symbols, is_strict),
    };
    signed
        .strip_prefix('+')
        .unwrap_or(&signed)
        .split('+')
        .try_fold(0_i64, |sum, term| Ok(sum.saturating_add(value(term)?)))
}

/// `LOW(NAME)` is an address's low byte, and `PAGE(NAME)` its TMS1100 page within its chapter.
fn term(text: &str, symbols: &BTreeMap<String, i64>, is_strict: bool) -> Result<i64, String> {
    let argument = |function: &str| text.strip_prefix(function)?.strip_suffix(')');
    let plain = |text: &str| {
        if is_name(text) {
            let unknown = || {
                UnknownName::look_up(
                    "name",
                    text,
                    symbols.iter().map(|(name, value)| (name, *value)),
                )
                .map_err(|error| error.to_string())
            };
            return symbols
                .get(text)
                .copied()
                .or((!is_strict).then_some(0))
                .map_or_else(unknown, Ok);
        }
        let bases = [("$", 16), ("0X", 16), ("%", 2), ("0B", 2)];
        let (digits, base) = bases
            .into_iter()
            .find_map(|(prefix, base)| Some((text.strip_prefix(prefix)?, base)))
            .unwrap_or((text, 10));
        i64::from_str_radix(digits, base)
            .map_err(|_| format!("expected a number or a name, not \"{text:.40}\""))
    };
    match (argument("LOW("), argument("PAGE(")) {
        (Some(inner), _) => Ok(plain(inner)? & 255),
        (_, Some(inner)) => Ok((plain(inner)? >> 6) & 15),
        _ => plain(text),
    }
}
