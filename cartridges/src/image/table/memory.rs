//! The registers and the RAM, and the editor for one of their places.

use fathom_kit::palette::{AMBER, BODY, CARD, DEEP_WATER, NOTE, RED};
use fathom_kit::table::Part;
use fathom_kit::{Button, column, grid, row, space, text};

use super::{Workbench, headed};
use crate::image::Chip;
use crate::image::debugger::Command;
use crate::image::place::Place;

const ROW_NAME_WIDTH: f32 = 22.0;

impl Workbench<'_> {
    /// A small table has the registers here too, and the editor in place of both.
    pub(super) fn memory(&self) -> Part {
        match self.debugger.view.selected {
            _ if !self.is_small() => self.ram(),
            Some(place) => headed(&place.title(), self.editor(place)),
            None => column([self.registers(4), self.ram()]).gap(8.0),
        }
    }

    /// A place's value, with as many digits as its largest has.
    fn value_of(&self, place: Place) -> String {
        let digits = format!("{:X}", place.most(self.chip())).len();
        format!("{:0digits$X}", self.console.get(place))
    }

    pub(super) fn registers(&self, columns: usize) -> Part {
        let cell = |place: Place| {
            let value = text(self.value_of(place), BODY.bold().right());
            let name = text(place.title(), NOTE).stretch();
            self.choice(place, row([name, value]).padding(6.0, 0.0), false)
        };
        grid(columns, 2.0, Place::registers(self.chip()).map(cell))
    }

    /// Something that chooses a place for the editor.
    fn choice(&self, place: Place, face: Part, is_in_hand: bool) -> Part {
        let ground = match self.debugger.view.selected {
            Some(selected) if selected == place => DEEP_WATER,
            _ if is_in_hand => AMBER,
            _ => CARD,
        };
        let face = face.aligned().min_height(self.row_height()).filled(ground, 4.0);
        let command = Command::Select(Some(place));
        face.control(command.to_string(), place.title()).hint(self.meaning_of(place))
    }

    fn meaning_of(&self, place: Place) -> String {
        match place {
            Place::Register(register) => format!("{}.", register.meaning),
            Place::Ram(cell) if self.chip() == Chip::Tms1100 => {
                format!("The word at X = {} and Y = {}.", cell / 16, cell % 16)
            }
            Place::Ram(cell @ ..8) => format!("Register R{cell}."),
            Place::Ram(cell @ ..24) => format!("Byte {cell}, which the stack may use."),
            Place::Ram(cell) => format!("Byte {cell}."),
        }
    }

    /// The places that the next instruction uses are picked out, and watched ones are red.
    fn ram(&self) -> Part {
        let cells = self.console.ram().len();
        let fitting = (self.width() - ROW_NAME_WIDTH) / (self.row_height() + 1.0);
        let across = [cells / 8, 8].into_iter().find(|&count| count as f32 <= fitting).unwrap_or(4);
        let in_hand = if self.debugger.is_halted { self.console.accesses() } else { Vec::new() };
        let cell = |cell: usize| {
            let place = Place::Ram(cell);
            let style = match self.console.get(place) {
                _ if self.debugger.watchpoints.iter().any(|one| one.place == place) => {
                    BODY.coloured(RED).bold()
                }
                0 => NOTE,
                _ => BODY.bold(),
            };
            let face = row([text(self.value_of(place), style.centred()).grow()]);
            self.choice(place, face, in_hand.iter().any(|access| access.place == place))
        };
        let line =
            |name: Part, cells: Part| row([name.width(ROW_NAME_WIDTH), cells.grow()]).aligned();
        let heads = (0..across).map(|place| text(format!("{place:X}"), NOTE.centred()));
        let mut lines = vec![line(space(), grid(across, 1.0, heads))];
        for first in (0..cells).step_by(across) {
            let cells = grid(across, 1.0, (first..first + across).map(cell));
            lines.push(line(text(format!("{first:02X}"), NOTE), cells));
        }
        lines.push(text("Choose a place to change it, or to halt when it is used.", NOTE));
        column(lines).gap(2.0)
    }

    /// A digit is shifted in from the right, as on a calculator.
    pub(super) fn editor(&self, place: Place) -> Part {
        let value = self.console.get(place);
        let most = place.most(self.chip());
        let done = Button::new("Done").small().on_press(Command::Select(None).to_string());
        let number = text(format!("${} is {value}", self.value_of(place)), BODY.bold()).grow();
        let mut parts = vec![row([number, done]).aligned(), text(self.meaning_of(place), NOTE)];
        if place.can_be_set() {
            let key = |digit: u16| {
                let command = Command::Set(place, ((value << 4) | digit) & most);
                Button::new(format!("{digit:X}")).small().on_press(command.to_string())
            };
            let columns = if self.paper.is_touch { 4 } else { 8 };
            parts.push(grid(columns, 0.0, (0..=most.min(15)).map(key)));
        }
        let watches = place.accesses().into_iter().map(|access| {
            let is_set = self.debugger.watchpoints.contains(&access);
            let label = if access.is_write { "Halt on write" } else { "Halt on read" };
            let button = Button::new(label).small().chosen(is_set);
            button.on_press(Command::Watch(access, !is_set).to_string()).grow()
        });
        parts.push(row(watches).gap(3.0));
        column(parts).gap(3.0)
    }
}
