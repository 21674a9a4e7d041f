//! From lines of text to statements.

use std::io::Read;
use std::ops::RangeInclusive;

use fathom_machine::{Digit, Input, Lamps, Pen, Stroke, Ticks, UnknownName};

use super::{Check, Statement};
use crate::Error;
use crate::text::Lines;

const MOST_REPEATS: i64 = 1_000_000;
const LONGEST_WAIT: Ticks = Ticks::seconds(24 * 60 * 60);

const STATEMENTS: [&str; 21] = [
    "fathom-tape",
    "cartridge",
    "load",
    "seed",
    "set",
    "press",
    "hold",
    "release",
    "knob",
    "tap",
    "pen",
    "click",
    "raw",
    "decide",
    "handset",
    "break",
    "power",
    "wait",
    "expect",
    "until",
    "show",
];

pub(crate) struct Parser {
    lines: Lines,
    /// Whether the last statement's line had a comment, which may have been meant as part of a name.
    pub had_a_comment: bool,
}

impl Parser {
    pub fn new(source: impl Read + 'static) -> Self {
        Self { lines: Lines::new(source), had_a_comment: false }
    }

    /// The next statement, and the line it starts on.
    pub fn next_statement(&mut self) -> Result<Option<(usize, Statement)>, Error> {
        while let Some(text) = self.lines.next_line()? {
            let line = self.lines.number;
            let words = split(&text).map_err(|error| error.on_line(line))?;
            let words: Vec<&str> = words.iter().map(String::as_str).collect();
            self.had_a_comment = text.contains('#') && !words.iter().any(|word| word.contains('#'));
            if let Some((first, rest)) = words.split_first() {
                let statement = self.statement(first, rest).map_err(|error| error.on_line(line))?;
                return Ok(Some((line, statement)));
            }
        }
        Ok(None)
    }

    fn statement(&mut self, first: &str, rest: &[&str]) -> Result<Statement, Error> {
        Ok(match (keyword("statement", first, &STATEMENTS)?, rest) {
            ("fathom-tape", [version]) => {
                Statement::Version(number("a version", version, 1..=9999)? as u64)
            }
            ("cartridge", [_, ..]) => Statement::Cartridge(rest.join(" ")),
            ("load", [_, ..]) => Statement::Load(rest.join(" ")),
            ("seed", [seed]) => Statement::Seed(seed.parse().map_err(|_| {
                Error::bad_input(format!(
                    "a seed is a whole number from 0 to {}, not {seed:.30}",
                    u64::MAX
                ))
            })?),
            ("set", [_, ..]) => Statement::Set(assignments(rest)),
            ("press", [_, ..]) => Statement::Press(
                rest.iter().map(|word| repeated_key(word)).collect::<Result<_, _>>()?,
            ),
            ("hold", [key]) => Statement::Hold((*key).into()),
            ("release", [key]) => Statement::Release((*key).into()),
            ("knob", [at]) => Statement::Raw(Input::Knob(number("the knob", at, 0..=255)? as u8)),
            ("tap", [x, y]) => {
                let [x, y] = [x, y].map(|at| number("a pixel", at, 0..=15));
                Statement::Tap { x: x? as i32, y: y? as i32 }
            }
            ("pen", [stroke, pane, x, y]) => Statement::Pen(pen(stroke, pane, x, y)?),
            ("click", [region]) => Statement::Click(region.to_lowercase()),
            ("raw", [kind, rest @ ..]) => {
                match self.statement(keyword("raw input", kind, &["pen", "click"])?, rest)? {
                    Statement::Pen(pen) => Statement::Raw(Input::Pen(pen)),
                    Statement::Click(region) => Statement::Raw(Input::Click(region)),
                    other => other,
                }
            }
            ("decide", [seat, actions @ ..]) if !actions.is_empty() => {
                Statement::Decide { seat: (*seat).into(), actions: actions.join(" ") }
            }
            ("handset", [which]) => {
                Statement::Handset(number("a handset", which, 1..=16)? as usize)
            }
            ("break", [_, ..]) => Statement::Break(rest.join(" ")),
            ("power", []) => Statement::Power,
            ("wait", [_] | [_, "s" | "S"]) => Statement::Wait(duration(&rest.concat())?),
            ("expect", [kind, rest @ ..]) => Statement::Expect(self.check(kind, rest)?),
            ("until", [kind, rest @ ..]) => Statement::Until(self.check(kind, rest)?),
            ("show", []) => Statement::Show,
            (name, _) => return Err(usage(name)),
        })
    }

    fn check(&mut self, kind: &str, rest: &[&str]) -> Result<Check, Error> {
        Ok(
            match (keyword("check", kind, &["ready", "over", "led", "lamps", "fact", "lcd"])?, rest)
            {
                ("ready", []) => Check::Ready,
                ("over", []) => Check::Over,
                ("led", [pattern]) => Check::Led(led_pattern(pattern)?),
                ("lamps", ["-"]) => Check::Lamps(Lamps::NONE),
                ("lamps", [letters]) => {
                    Check::Lamps(Lamps::named(letters).ok_or_else(|| usage("lamps"))?)
                }
                ("fact", [name, value @ ..]) if !value.is_empty() => {
                    Check::Fact { name: (*name).into(), value: value.join(" ") }
                }
                ("lcd", []) => Check::Lcd(self.lcd_rows()?),
                (name, _) => return Err(usage(name)),
            },
        )
    }

    fn lcd_rows(&mut self) -> Result<Vec<String>, Error> {
        let mut rows = Vec::new();
        while rows.len() < 16 {
            let cut_short = || {
                Error::bad_input(format!("lcd needs 16 rows; the tape ends after {}", rows.len()))
            };
            let line = self.lines.next_line()?.ok_or_else(cut_short)?;
            match line.trim() {
                "" => {}
                row if row.len() == 16 && row.chars().all(|pixel| "#.?".contains(pixel)) => {
                    rows.push(row.into());
                }
                _ => {
                    let cause =
                        format!("row {} of the lcd must be 16 of #, . and ?", rows.len() + 1);
                    return Err(Error::bad_input(cause).on_line(self.lines.number));
                }
            }
        }
        Ok(rows)
    }
}

/// The words of a line up to any comment. Quotes, straight or curly, keep spaces and `#`.
fn split(line: &str) -> Result<Vec<String>, Error> {
    let (mut words, mut word, mut quoted) = (Vec::new(), None::<String>, false);
    for character in line.chars() {
        match character {
            '"' | '“' | '”' => {
                quoted = !quoted;
                word.get_or_insert_default();
            }
            '#' if !quoted => break,
            _ if character.is_whitespace() && !quoted => words.extend(word.take()),
            // Errors quote the tape, and must not pass escape codes on to a terminal.
            _ if character.is_control() => word.get_or_insert_default().push('\u{fffd}'),
            _ => word.get_or_insert_default().push(character),
        }
    }
    if quoted {
        return Err(Error::bad_input("a quotation mark is not closed"));
    }
    words.extend(word);
    Ok(words)
}

fn keyword(kind: &str, word: &str, known: &[&'static str]) -> Result<&'static str, Error> {
    UnknownName::look_up(kind, word, known.iter().map(|&name| (name, name)))
        .map_err(Error::bad_input)
}

fn usage(name: &str) -> Error {
    let arguments = match name {
        "fathom-tape" | "seed" | "handset" => " N",
        "cartridge" => " NAME",
        "load" => " SAVE",
        "set" => " NAME=VALUE",
        "press" => " KEY[*N]...",
        "hold" | "release" => " KEY",
        "knob" => " 0..255",
        "tap" => " X Y",
        "pen" => " down|move|up PANE X Y",
        "click" => " REGION",
        "break" => " ADDRESS",
        "raw" => " pen|click ...",
        "decide" => " SEAT ACTION...",
        "wait" => " TICKS` or `wait 1.5s",
        "expect" | "until" => " ready|over|led|lamps|fact|lcd ...",
        "led" => " \"PATTERN\"",
        "lamps" => " NSEW` with any of the letters, or `lamps -",
        "fact" => " NAME VALUE",
        _ => return Error::bad_input(format!("nothing may follow `{name}` on its line")),
    };
    Error::bad_input(format!("expected `{name}{arguments}`"))
}

fn number(what: &str, word: &str, range: RangeInclusive<i64>) -> Result<i64, Error> {
    word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (low, high) = range.into_inner();
        Error::bad_input(format!(
            "{what} is a whole number from {low} to {high}, not \"{word:.30}\""
        ))
    })
}

/// Spaces round `=` and `,` do not part two assignments.
fn assignments(words: &[&str]) -> Vec<String> {
    let mut assignments: Vec<String> = Vec::new();
    for word in words {
        match assignments.last_mut() {
            Some(last) if last.ends_with(['=', ',']) || word.starts_with(['=', ',']) => {
                last.push_str(word);
            }
            _ => assignments.push((*word).into()),
        }
    }
    assignments
}

fn repeated_key(word: &str) -> Result<(String, u32), Error> {
    let (key, count) = word.split_once('*').unwrap_or((word, "1"));
    Ok((key.into(), number("a repeat", count, 1..=MOST_REPEATS)? as u32))
}

fn pen(stroke: &str, pane: &str, x: &str, y: &str) -> Result<Pen, Error> {
    let strokes = [("down", Stroke::Down), ("move", Stroke::Move), ("up", Stroke::Up)];
    let stroke = UnknownName::look_up("stroke", stroke, strokes).map_err(Error::bad_input)?;
    let reach = i64::from(Pen::REACH);
    let [x, y] = [x, y].map(|at| number("a coordinate", at, -reach..=reach));
    Ok(Pen { stroke, pane: pane.to_lowercase(), x: x? as i32, y: y? as i32 })
}

fn duration(word: &str) -> Result<Ticks, Error> {
    let is_numeric = |text: &str| text.chars().all(|c| c.is_ascii_digit() || c == '.');
    let ticks = match word.strip_suffix(['s', 'S']) {
        Some(seconds) if is_numeric(seconds) => {
            seconds.parse().ok().map(|s: f64| s * Ticks::PER_SECOND as f64)
        }
        None if is_numeric(word) && !word.contains('.') => word.parse().ok(),
        _ => None,
    };
    let ticks = Ticks(ticks.ok_or_else(|| usage("wait"))?.round() as u64);
    if ticks > LONGEST_WAIT {
        return Err(Error::bad_input("a wait can be at most a day"));
    }
    Ok(ticks)
}

fn led_pattern(pattern: &str) -> Result<String, Error> {
    if let Some(stray) = pattern.chars().find(|&c| !" ?".contains(c) && Digit::segments(c) == 0) {
        return Err(Error::bad_input(format!("the LED panel cannot show {stray:?}")));
    }
    match pattern.len() {
        6 => Ok(pattern.into()),
        places => Err(Error::bad_input(format!("an LED pattern has 6 places, not {places}"))),
    }
}
