//! Writing down what is done to a machine, so that it replays exactly.

use std::path::Path;

use fathom_machine::{Input, Machine, Seat, Stroke, Ticks};

use super::VERSION;
use crate::driver::{Event, Recorder};
use crate::path_text;

/// Each method notes something that is about to be done to the machine it is given.
#[derive(Clone, Debug)]
pub struct TapeWriter {
    header: String,
    /// All that follows the header.
    text: String,
    written_to: Ticks,
    handset: usize,
    /// How things stood before each tick that has lines.
    marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug)]
struct Mark {
    tick: Ticks,
    length: usize,
    written_to: Ticks,
    handset: usize,
}

impl TapeWriter {
    /// Starts a tape for a machine that has just been made.
    pub fn new(machine: &Machine) -> Self {
        let mut lines = vec![
            format!("cartridge {}", quoted_path(&machine.spec().name)),
            format!("seed {}", machine.seed()),
        ];
        lines.extend(
            machine.options().assignments().iter().map(|text| format!("set {}", quoted(text))),
        );
        Self {
            header: header(&lines.join("\n")),
            text: String::new(),
            written_to: machine.now(),
            handset: 0,
            marks: Vec::new(),
        }
    }

    /// The header that switches the machine on as it was made.
    pub fn header(&self) -> &str {
        &self.header
    }

    /// The header for a machine that was loaded from a save in the tape's folder.
    pub fn header_that_loads(save: &Path) -> String {
        let name = path_text::escape(Path::new(save.file_name().unwrap_or_default()));
        header(&format!("load {}", quoted_path(&name)))
    }

    /// Forgets all that was done from the end of a tick on.
    pub fn rewind(&mut self, to: Ticks) {
        while let Some(mark) = self.marks.pop_if(|mark| mark.tick >= to) {
            self.text.truncate(mark.length);
            self.written_to = mark.written_to;
            self.handset = mark.handset;
        }
    }

    /// Notes input to a handset, counted from 0.
    pub fn input(&mut self, machine: &Machine, handset: usize, input: &Input) {
        if self.handset != handset {
            self.write(machine, &format!("handset {}", handset + 1));
            self.handset = handset;
        }
        let overlay = &machine.spec().overlay;
        let line = match input {
            Input::Press(key) => format!("hold {}", overlay.name_of(*key)),
            Input::Release(key) => format!("release {}", overlay.name_of(*key)),
            Input::Knob(position) => format!("knob {position}"),
            Input::Click(region) => format!("raw click {}", quoted(region)),
            Input::Pen(pen) => {
                let stroke = match pen.stroke {
                    Stroke::Down => "down",
                    Stroke::Move => "move",
                    Stroke::Up => "up",
                };
                format!("raw pen {stroke} {} {} {}", quoted(&pen.pane), pen.x, pen.y)
            }
            other => format!("# not recorded: {other:?}"),
        };
        self.write(machine, &line);
    }

    /// Notes a computer's answer.
    pub fn decision(&mut self, machine: &Machine, seat: Seat, actions: &str) {
        if let Some(spec) = machine.options().seating().seats.get(seat.0) {
            self.write(machine, &format!("decide {} {actions}", spec.name));
        }
    }

    /// Notes a power cycle.
    pub fn power(&mut self, machine: &Machine) {
        self.write(machine, "power");
    }

    /// The whole tape, up to the machine's present.
    pub fn text(&self, machine: &Machine) -> String {
        self.header.clone() + &self.statements(machine)
    }

    /// The same without its header.
    pub fn statements(&self, machine: &Machine) -> String {
        self.text.clone() + &waits(machine.now() - self.written_to)
    }

    fn write(&mut self, machine: &Machine, line: &str) {
        if self.marks.last().is_none_or(|mark| mark.tick < machine.now()) {
            let length = self.text.len();
            let written_to = self.written_to;
            let handset = self.handset;
            self.marks.push(Mark { tick: machine.now(), length, written_to, handset });
        }
        let since = machine.now() - std::mem::replace(&mut self.written_to, machine.now());
        self.text.extend([&waits(since), line, "\n"]);
    }
}

impl Recorder for TapeWriter {
    fn record(&mut self, machine: &Machine, event: &Event) {
        match event {
            Event::Input(handset, input) => self.input(machine, *handset, input),
            Event::Decision(seat, actions) => self.decision(machine, *seat, actions),
            Event::Power => self.power(machine),
        }
    }
}

fn header(lines: &str) -> String {
    format!("fathom-tape {VERSION}\n{lines}\n\n")
}

/// An hour at a time, so that no pause is too long to be read back.
fn waits(span: Ticks) -> String {
    let hour = Ticks::seconds(3600).0;
    let lines = (0..span.0)
        .step_by(hour as usize)
        .map(|from| format!("wait {}\n", hour.min(span.0 - from)));
    lines.collect::<Vec<_>>().concat()
}

fn quoted(word: &str) -> String {
    let is_plain = !word.is_empty() && !word.contains(|c: char| c == '#' || c.is_whitespace());
    if is_plain { word.into() } else { format!("\"{word}\"") }
}

/// A tape has no other way to hold a quotation mark.
fn quoted_path(text: &str) -> String {
    quoted(&path_text::escape_where(text, |c| matches!(c, '"' | '“' | '”')))
}
