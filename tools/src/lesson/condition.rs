//! What tells one kind of try from another.

use std::cmp::Ordering;

use fathom_machine::{Fact, Facts};

#[derive(Clone)]
pub(super) enum Condition {
    /// The person has played one of these actions. A `*` in one stands for any letters.
    Played(Vec<String>),
    /// A fact is less than a value, equal to it, or more.
    Fact(String, Ordering, String),
    Over,
}

impl Condition {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        let fact = |name: &str, order, value: &str| Self::Fact(name.into(), order, value.into());
        Some(match words[..] {
            ["over"] => Self::Over,
            ["played", _, ..] => Self::Played(words[1..].iter().map(|&word| word.into()).collect()),
            [name, "<", value] => fact(name, Ordering::Less, value),
            [name, "=", value] => fact(name, Ordering::Equal, value),
            [name, ">", value] => fact(name, Ordering::Greater, value),
            _ => return None,
        })
    }

    pub fn holds(&self, played: &[String], facts: &Facts, is_over: bool) -> bool {
        match self {
            Self::Over => is_over,
            Self::Played(patterns) => {
                patterns.iter().any(|pattern| played.iter().any(|action| fits(action, pattern)))
            }
            Self::Fact(name, order, value) => facts.iter().any(|(known, fact)| {
                known == name
                    && match (fact, value.parse::<i64>()) {
                        (Fact::Number(number), Ok(value)) => number.cmp(&value) == *order,
                        _ => order.is_eq() && fact.to_string().eq_ignore_ascii_case(value),
                    }
            }),
        }
    }
}

fn fits(action: &str, pattern: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, rest)) => action.strip_prefix(start).is_some_and(|tail| {
            (0..=tail.len()).any(|skipped| tail.get(skipped..).is_some_and(|tail| fits(tail, rest)))
        }),
        None => action == pattern,
    }
}
