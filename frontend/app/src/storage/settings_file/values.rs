//! The values that settings take. Each refusal says what to write.

use serde::Deserialize;

use crate::storage::Settings;

pub(super) const VERSION: u32 = 1;

/// A word, a number or a switch, as text. So `"40"` is as good as `40`.
#[derive(Deserialize)]
#[serde(from = "Scalar")]
pub(super) struct Word(pub String);

#[derive(Deserialize)]
#[serde(untagged, expecting = "this takes one word in quotes, or one number")]
enum Scalar {
    Text(String),
    Whole(i64),
    Fraction(f64),
    Switch(bool),
}

impl From<Scalar> for Word {
    fn from(scalar: Scalar) -> Self {
        Self(match scalar {
            Scalar::Text(text) => text.trim().into(),
            Scalar::Whole(number) => number.to_string(),
            Scalar::Fraction(number) => number.to_string(),
            Scalar::Switch(is_on) => is_on.to_string(),
        })
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Word")]
pub(super) struct Volume(pub u8);

impl TryFrom<Word> for Volume {
    type Error = &'static str;

    fn try_from(Word(word): Word) -> Result<Self, Self::Error> {
        let percent = word.parse().ok().filter(|&percent| percent <= 100);
        percent.map(Self).ok_or("volume takes a whole number from 0 to 100")
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Word")]
pub(super) struct Scale(pub f32);

impl TryFrom<Word> for Scale {
    type Error = &'static str;

    fn try_from(Word(word): Word) -> Result<Self, Self::Error> {
        let scale = word.parse().ok().filter(|scale| (0.5..=4.0).contains(scale));
        scale.map(Self).ok_or("scale takes a number from 0.5 to 4")
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Word")]
pub(super) struct Switch(pub bool);

impl TryFrom<Word> for Switch {
    type Error = &'static str;

    fn try_from(Word(word): Word) -> Result<Self, Self::Error> {
        match word.to_lowercase().as_str() {
            "true" | "on" | "yes" => Ok(Self(true)),
            "false" | "off" | "no" => Ok(Self(false)),
            _ => Err("this takes true or false"),
        }
    }
}

/// A place in [`Settings::SPEEDS`].
#[derive(Deserialize)]
#[serde(try_from = "Word")]
pub(super) struct Speed(pub usize);

impl TryFrom<Word> for Speed {
    type Error = &'static str;

    fn try_from(Word(word): Word) -> Result<Self, Self::Error> {
        let place = Settings::SPEEDS.iter().position(|speed| speed.eq_ignore_ascii_case(&word));
        place.map(Self).ok_or(r#"battle_speed takes "slow", "normal" or "fast""#)
    }
}
