//! Reading a lesson from its text.

use fathom_machine::sheet::Cue;
use fathom_machine::{Input, Pen, Stroke};

use super::{Answer, Condition, Lesson};
use crate::Error;

/// One tap on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tap {
    /// A click, or the stylus coming down.
    pub input: Input,
    /// The region that a phone has to press first, to bring this one into view.
    pub opener: Option<String>,
}

impl Tap {
    /// `go`, `yard/build-scout`, or `chart:3,4`.
    fn parse(word: &str) -> Option<Self> {
        let (opener, place) =
            word.split_once('/').map_or((None, word), |(first, rest)| (Some(first.into()), rest));
        let Some((pane, point)) = place.split_once(':') else {
            return Some(Self { input: Input::Click(place.into()), opener });
        };
        let (x, y) = point.split_once(',')?;
        let pen =
            Pen { stroke: Stroke::Down, pane: pane.into(), x: x.parse().ok()?, y: y.parse().ok()? };
        Some(Self { input: Input::Pen(pen), opener })
    }

    /// What points at it.
    pub fn cues(&self) -> impl Iterator<Item = Cue> {
        let own = match &self.input {
            Input::Click(name) => Some(Cue::Region(name.clone())),
            Input::Pen(pen) => Some(Cue::Ring(pen.pane.clone(), (pen.x as f32, pen.y as f32))),
            _ => None,
        };
        own.into_iter().chain(self.opener.clone().map(Cue::Region))
    }
}

pub(super) fn parse(text: &str) -> Result<Lesson, Error> {
    let mut lesson = Lesson::default();
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.trim();
        if !line.is_empty() && !line.starts_with('#') {
            let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            read(&mut lesson, number, &name.to_lowercase(), rest.trim())
                .map_err(|cause| Error::bad_input(cause).on_line(number))?;
        }
    }
    if lesson.title.is_empty() || lesson.answers.iter().all(|answer| !answer.is_right) {
        return Err(Error::bad_input("a lesson needs a `title` and a `right` answer"));
    }
    Ok(lesson)
}

fn read(lesson: &mut Lesson, number: usize, name: &str, rest: &str) -> Result<(), String> {
    let words = rest.split_whitespace();
    match (name, lesson.answers.last_mut()) {
        ("title", _) => lesson.title = rest.into(),
        ("idea", _) => lesson.idea = rest.into(),
        ("task", _) => lesson.task = rest.into(),
        ("guided", _) => lesson.is_guided = true,
        ("at-once", _) => lesson.answers_at_once = true,
        ("seed", _) => lesson.seed = rest.parse().map_err(|_| "a seed is a whole number")?,
        ("set", _) => lesson.settings.extend(words.map(String::from)),
        ("play", _) => lesson.opening.extend(words.map(|action| (number, action.into()))),
        ("right" | "wrong", _) => {
            let parsed = |text| Condition::parse(text).ok_or(format!("`{text}` is no condition"));
            let conditions = rest.split(" and ").map(parsed).collect::<Result<_, _>>()?;
            lesson.answers.push(Answer {
                is_right: name == "right",
                conditions,
                ..Answer::default()
            });
        }
        ("says", Some(answer)) => answer.words = rest.into(),
        ("example", Some(answer)) => {
            let parsed = |word| Tap::parse(word).ok_or(format!("`{word}` is no tap"));
            answer.example = words.map(parsed).collect::<Result<_, _>>()?;
        }
        ("says" | "example", None) => return Err(format!("`{name}` follows `right` or `wrong`")),
        _ => return Err(format!("`{name}` is no line of a lesson")),
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_is_named_with_its_line() {
        for (text, line, cause) in [
            ("title A\n\nright score is 3", "3", "`score is 3` is no condition"),
            ("says Good.", "1", "follows `right` or `wrong`"),
            ("# A comment\nRIGHT over\r\nexample chart:3", "3", "`chart:3` is no tap"),
        ] {
            let error = parse(text).err().unwrap().in_file("lesson").to_string();
            assert!(error.contains(line) && error.contains(cause), "{error}");
        }
    }
}
