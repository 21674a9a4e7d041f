//! Looking up names that people type.

/// A name that is not among the valid ones.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} {given:?}{}", suggestion(nearest.as_deref()))]
pub struct UnknownName {
    kind: String,
    given: String,
    nearest: Option<String>,
}

fn suggestion(nearest: Option<&str>) -> String {
    nearest.map_or_else(|| "; there are none here".into(), |name| format!("; did you mean {name}?"))
}

impl UnknownName {
    /// Longer names are cut in messages, and before the search for the nearest.
    const SHOWN: usize = 60;

    /// The value whose name is `given`, in any letter case. The error offers the nearest name.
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
        let given: String = given.chars().take(Self::SHOWN).collect();
        let lower = given.to_lowercase();
        let unlikeness = |name: &&str| {
            let name = name.to_lowercase();
            // Edits judge slips of the finger; the second measure favours a shared beginning.
            let likeness = 3.0 * strsim::normalized_damerau_levenshtein(&lower, &name)
                + strsim::jaro_winkler(&lower, &name);
            (likeness * -1000.0) as i32
        };
        let nearest = names.iter().map(AsRef::as_ref).min_by_key(unlikeness).map(str::to_owned);
        Err(Self { kind: kind.into(), given, nearest })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_is_ignored_and_a_misspelling_gets_the_nearest_name() {
        let keys = [("GO", 1), ("GAME", 2), ("CLEAR", 3)];
        assert_eq!(UnknownName::look_up("key", "game", keys), Ok(2));
        let error = UnknownName::look_up("key", "claer", keys).unwrap_err();
        assert_eq!(error.to_string(), r#"unknown key "claer"; did you mean CLEAR?"#);
    }
}
