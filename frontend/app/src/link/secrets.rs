//! Join codes and tickets: making them, and comparing them.

use fathom_tools::Error;
use subtle::ConstantTimeEq;

use crate::platform::Platform;

/// Letters and digits, with none that can be misread.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

pub(super) fn new_secret(platform: &dyn Platform, length: usize) -> Result<String, Error> {
    let letter =
        |_| Ok(char::from(ALPHABET[(platform.random()? % ALPHABET.len() as u64) as usize]));
    (0..length).map(letter).collect()
}

/// In any letter case, and taking as long wherever they differ.
pub fn is_same_secret(known: &str, given: &str) -> bool {
    known.to_ascii_uppercase().as_bytes().ct_eq(given.to_ascii_uppercase().as_bytes()).into()
}
