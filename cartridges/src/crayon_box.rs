//! The Notes tool: crayons for drawing on a game's board.

use fathom_kit::table::Part;
use fathom_kit::{Button, column, grid};
use fathom_machine::sheet::{Crayons, Stylus, Tool};
use fathom_machine::{Colour, FileFault, Input, Ledger, Pen};

/// The name of the pane that crayons draw on.
pub(crate) const CHART: &str = "chart";

const TOOLS: [(Tool, &str, &str, &str); 4] = [
    (Tool::Point, "point", "Point", "Click to mark a point"),
    (Tool::Line, "line", "Line", "Drag to rule a line"),
    (Tool::Square, "square", "Square", "Drag out a range from its centre"),
    (Tool::Cloth, "erase", "Erase", "Drag to rub out crayon"),
];

#[derive(Clone)]
pub(crate) struct CrayonBox {
    pub crayons: Crayons,
    /// With none in hand, the stylus plays the game.
    pub tool: Option<Tool>,
}

impl CrayonBox {
    pub fn new(crayons: Crayons) -> Self {
        Self { crayons, tool: None }
    }

    /// Returns whether the input was for the crayons.
    pub fn take(&mut self, input: &Input, colour: Colour) -> bool {
        match (input, self.tool) {
            (Input::Pen(pen @ Pen { pane, .. }), Some(tool)) if pane == CHART => {
                self.crayons.stroke(pen, tool, colour);
            }
            (Input::Click(name), _) => match name.strip_prefix("crayon-") {
                Some("undo") => self.crayons.undo(),
                Some("wipe") => self.crayons.wipe(),
                Some(name) => {
                    self.tool = TOOLS.iter().find(|tool| tool.1 == name).map(|tool| tool.0);
                }
                None => return false,
            },
            _ => return false,
        }
        true
    }

    pub fn save(&self, ledger: &mut Ledger) {
        TOOLS
            .iter()
            .filter(|tool| self.tool == Some(tool.0))
            .for_each(|tool| ledger.put("tool", tool.1));
        self.crayons.save(ledger);
    }

    pub fn load(&mut self, saved: &Ledger) -> Result<(), FileFault> {
        let tools = TOOLS.map(|(tool, name, ..)| (tool, name));
        self.tool = saved.find("tool").map(|mut entry| entry.one_of(tools)).transpose()?;
        self.crayons.load(saved)
    }

    /// The names of all its regions, which tapes can click whether or not the tools are out.
    pub fn regions() -> impl Iterator<Item = String> {
        let names = TOOLS.iter().map(|tool| tool.1).chain(["none", "undo", "wipe"]);
        names.map(|name| format!("crayon-{name}"))
    }

    /// How a board takes the stylus: as a crayon while a tool is in hand, and otherwise as usual.
    pub fn stylus(&self, usual: Stylus) -> Stylus {
        if self.tool.is_some() { Stylus::Draws } else { usual }
    }

    /// The one button that brings the tools out.
    pub fn notes_button() -> Part {
        Button::new("Notes").small().on_press("crayon-line".into()).hint("Draw on the board.")
    }

    /// The tools, while one is in hand. They take the place of a table's own controls.
    pub fn tools(&self) -> Option<Part> {
        let in_hand = self.tool?;
        let button = |button: Button, name: &str, hint: &str| {
            button.small().on_press(format!("crayon-{name}")).hint(hint)
        };
        let tools = TOOLS.map(|(tool, name, label, hint)| {
            button(Button::new(label).chosen(tool == in_hand), name, hint)
        });
        let edits = [
            button(Button::new("Undo"), "undo", "Take back the last stroke"),
            button(Button::new("Wipe"), "wipe", "Rub out all your notes"),
            button(Button::main("Done"), "none", "Put the crayon down, and play"),
        ];
        Some(column([grid(tools.len(), 4.0, tools), grid(edits.len(), 4.0, edits)]).gap(4.0))
    }
}
