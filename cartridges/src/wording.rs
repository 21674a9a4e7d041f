//! Turns of phrase that the games' tables share.

/// "A, B and C".
pub(crate) fn listed(things: impl IntoIterator<Item = impl ToString>) -> String {
    let mut things: Vec<String> = things.into_iter().map(|thing| thing.to_string()).collect();
    let last = things.pop().unwrap_or_default();
    if things.is_empty() { last } else { format!("{} and {last}", things.join(", ")) }
}

pub(crate) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "1 dot", or "3 dots".
pub(crate) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// "3 of the 9 dots", "all 9 dots", "none of the 9 dots", or "the only dot".
pub(crate) fn so_many_of(part: usize, whole: usize, thing: &str) -> String {
    let whole_in_words = counted(whole, thing);
    match part {
        0 => format!("none of the {whole_in_words}"),
        1 if whole == 1 => format!("the only {thing}"),
        _ if part == whole => format!("all {whole_in_words}"),
        _ => format!("{part} of the {whole_in_words}"),
    }
}
