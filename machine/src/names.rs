//! Looking up names that people type.

/// Longer names are cut in messages, and before the search for the nearest.
const LONGEST_SHOWN: usize = 60;
/// With no near match, the valid names are listed if they fit in this many characters.
const LONGEST_LIST: usize = 90;
/// A shorter piece of a name could belong to too many.
const SHORTEST_PIECE: usize = 3;

/// A name that is not among the valid ones.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} {given:?}{advice}")]
pub struct UnknownName {
    kind: String,
    given: String,
    advice: Advice,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Advice {
    #[error("; did you mean {0}?")]
    Nearest(String),
    #[error("; expected one of {0}")]
    List(String),
    #[error("; there are none here")]
    NoneValid,
    #[error("")]
    Nothing,
}

impl UnknownName {
    /// The value whose name is `given`, in any letter case. The error offers a name that is near
    /// to it, or else lists the valid ones if they are few.
    pub fn look_up<N: AsRef<str>, T>(
        kind: &str,
        given: &str,
        entries: impl IntoIterator<Item = (N, T)>,
    ) -> Result<T, Self> {
        let mut names = Vec::new();
        for (name, value) in entries {
            if name.as_ref().eq_ignore_ascii_case(given) {
                return Ok(value);
            }
            names.push(name);
        }
        let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
        let given: String = given.chars().take(LONGEST_SHOWN).collect();
        let list = names.join(", ");
        let advice = match nearest(&given, &names) {
            Some(name) => Advice::Nearest(name.into()),
            None if names.is_empty() => Advice::NoneValid,
            None if list.len() <= LONGEST_LIST => Advice::List(list),
            None => Advice::Nothing,
        };
        Err(Self { kind: kind.into(), given, advice })
    }

    /// The valid name that was probably meant.
    #[doc(hidden)]
    pub fn suggestion(&self) -> Option<&str> {
        if let Advice::Nearest(name) = &self.advice { Some(name) } else { None }
    }

    /// The same without the list, for a message that gives the valid names itself.
    pub(crate) fn unlisted(mut self) -> Self {
        if matches!(self.advice, Advice::List(_)) {
            self.advice = Advice::Nothing;
        }
        self
    }
}

/// The name that `given` is most likely a slip for, if any is near enough.
fn nearest<'a>(given: &str, names: &[&'a str]) -> Option<&'a str> {
    let given = given.to_lowercase();
    let unlikeness = |name: &&str| {
        let name = name.to_lowercase();
        // Edits judge slips of the finger; the second measure favours a shared beginning.
        let likeness = 3.0 * strsim::normalized_damerau_levenshtein(&given, &name)
            + strsim::jaro_winkler(&given, &name);
        (likeness * -1000.0) as i32
    };
    let near = names.iter().copied().filter(|name| is_near(&given, &name.to_lowercase()));
    near.min_by_key(unlikeness)
}

/// Two names are near if few of their letters differ, or if the given one is a word of the other
/// or begins one.
fn is_near(given: &str, name: &str) -> bool {
    let length = given.chars().count().max(name.chars().count());
    let slips_allowed = if length == 1 { 0 } else { (length / 3).clamp(1, 3) };
    let is_a_piece = given.len() >= SHORTEST_PIECE
        && name.split(['-', '.', '_']).chain([name]).any(|word| word.starts_with(given));
    is_a_piece || strsim::damerau_levenshtein(given, name) <= slips_allowed
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message(given: &str, names: &[&str]) -> String {
        let entries = names.iter().map(|name| (name, ()));
        UnknownName::look_up("name", given, entries).unwrap_err().to_string()
    }

    #[test]
    fn case_is_ignored_and_a_misspelling_gets_the_nearest_name() {
        let keys = [("GO", 1), ("GAME", 2), ("CLEAR", 3)];
        assert_eq!(UnknownName::look_up("key", "game", keys), Ok(2));
        let error = UnknownName::look_up("key", "claer", keys).unwrap_err();
        assert_eq!(error.to_string(), r#"unknown key "claer"; did you mean CLEAR?"#);
    }

    #[test]
    fn only_a_near_name_is_offered() {
        let games = ["sea-duel", "captain-sonar", "starfleet"];
        for (given, meant) in
            [("seaduel", "sea-duel"), ("sonar", "captain-sonar"), ("star", "starfleet")]
        {
            assert!(message(given, &games).ends_with(&format!("; did you mean {meant}?")));
        }
        assert_eq!(
            message("Game", &games),
            r#"unknown name "Game"; expected one of sea-duel, captain-sonar, starfleet"#
        );
        assert_eq!(message("Game", &["starfleet"; 20]), r#"unknown name "Game""#);
        assert_eq!(message("x", &["a"]), r#"unknown name "x"; expected one of a"#);
    }
}
