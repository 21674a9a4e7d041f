//! How a cartridge reads and sets its own options.
//!
//! The names and values here are written in the cartridge's code, so a wrong one is a bug and not
//! bad input. A debug build panics at it, which fails any test that reaches the line. A release
//! build skips the check.

use super::{OptionSpec, Options};

impl Options {
    /// The value of one of the cartridge's own options.
    ///
    /// # Panics
    /// In a debug build, if the cartridge has no such option.
    #[track_caller]
    pub fn value(&self, name: &str) -> &str {
        debug_assert!(self.spec(name).is_some(), "there is no option {name:?}");
        self.get(name)
    }

    /// The value of an option, or `None` if it is a word such as `auto`.
    ///
    /// # Panics
    /// In a debug build, if the cartridge has no such option.
    #[track_caller]
    pub fn numeric(&self, name: &str) -> Option<u32> {
        self.value(name).parse().ok()
    }

    /// Whether an option has a value.
    ///
    /// # Panics
    /// In a debug build, if the cartridge has no such option or it can never have that value.
    #[track_caller]
    pub fn is(&self, name: &str, value: &str) -> bool {
        let chosen = self.value(name);
        debug_assert!(self.can_be(name, value), "the option {name:?} is never {value:?}");
        chosen == value
    }

    /// Whether a switch is on.
    ///
    /// # Panics
    /// In a debug build, if the cartridge has no such switch.
    #[track_caller]
    pub fn is_on(&self, name: &str) -> bool {
        self.is(name, "on")
    }

    /// Sets an option to a value that the cartridge itself has picked.
    ///
    /// # Panics
    /// In a debug build, if [`set`](Self::set) would refuse it.
    #[track_caller]
    pub fn choose(&mut self, name: &str, value: &str) {
        let result = self.set(name, value);
        debug_assert!(result.is_ok(), "cannot set {name:?} to {value:?}: {result:?}");
    }

    fn spec(&self, name: &str) -> Option<&OptionSpec> {
        self.specs.iter().find(|spec| spec.name == name)
    }

    /// Only the stored spelling counts, since no other would ever compare equal.
    fn can_be(&self, name: &str, value: &str) -> bool {
        self.spec(name).is_some_and(|spec| {
            spec.choices.iter().any(|choice| choice.value == value)
                || spec.number(value).is_some_and(|number| number.to_string() == value)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seating;

    fn options() -> Options {
        let sound = OptionSpec::new("sound", "Sound", "on").choice("on", "").choice("off", "");
        let limit = OptionSpec::new("limit", "Limit", "auto").choice("auto", "").numbers(1..=99);
        Options::new(Seating::default(), vec![sound, limit])
    }

    #[test]
    fn valid_names_and_values_read_what_was_chosen() {
        let mut options = options();
        assert!(options.is_on("sound"));
        assert!(!options.is("limit", "7"));
        assert_eq!(options.numeric("limit"), None);
        options.choose("sound", "off");
        options.choose("limit", "7");
        assert_eq!(options.value("sound"), "off");
        assert_eq!(options.numeric("limit"), Some(7));
    }

    #[test]
    fn the_unchecked_accessor_reads_an_unknown_name_as_empty() {
        assert_eq!(options().get("suond"), "");
    }

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic(expected = r#"there is no option "suond""#)]
    fn a_misspelt_name_is_caught() {
        options().is_on("suond");
    }

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic(expected = r#"the option "sound" is never "Off""#)]
    fn a_misspelt_value_is_caught() {
        options().is("sound", "Off");
    }

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic(expected = r#"cannot set "limit" to "100""#)]
    fn a_choice_that_is_refused_is_caught() {
        options().choose("limit", "100");
    }
}
