//! From a tree of elements to marks and places.

use std::fmt::Display;

use fathom_machine::sheet::{Align, Area, Pane, Point, TextStyle};
use taffy::style_helpers::length;

use crate::element::{Content, Element, Ground};
use crate::flexbox::{self, Node, Placed, Words};
use crate::text;

/// A finger needs a control of this many points each way.
pub(crate) const FINGER: f32 = 44.0;

/// A tree of elements in place, in points from its top left corner.
pub struct Layout<Action> {
    /// All that it draws. Each line of text is a mark of its own.
    pub pane: Pane,
    /// In the order of the tree.
    pub controls: Vec<Control<Action>>,
    /// Each board's number and place.
    pub boards: Vec<(usize, Area)>,
    /// As wide as was asked for, and as tall or taller.
    pub area: Area,
}

/// Something that can be pressed.
#[derive(Clone, Debug)]
pub struct Control<Action> {
    /// What it stands for.
    pub action: Action,
    /// What it does, in words for people.
    pub label: String,
    /// What it says when it is pointed at.
    pub hint: String,
    /// Where it is.
    pub area: Area,
}

impl<Action> Element<Action> {
    /// The same tree with every control large enough for a finger, if the screen is touched.
    pub fn for_touch(mut self, is_touch: bool) -> Self {
        if is_touch {
            self.enlarge();
        }
        self
    }

    fn enlarge(&mut self) {
        if self.grows_for_touch {
            let least = &mut self.style.min_size;
            for side in [&mut least.width, &mut least.height] {
                let points = if side.is_auto() { 0.0 } else { side.into_raw().value() };
                *side = length(points.max(FINGER));
            }
        }
        if let Content::Children(children) = &mut self.content {
            for child in children {
                child.enlarge();
            }
        }
    }

    /// Places it at a width. It fills the height, and runs past that if it must.
    pub fn lay_out(mut self, width: f32, height: f32) -> Layout<Action> {
        self.style.size.width = length(width);
        self.style.min_size.height = length(height);
        let placed = flexbox::place(self.node());
        let mut layout = Layout {
            pane: Pane::new("", (0.0, 0.0)),
            controls: Vec::new(),
            boards: Vec::new(),
            area: Area::new(0.0, 0.0, width, placed.area.height),
        };
        layout.add(self, &placed, (0.0, 0.0));
        layout
    }

    fn node(&self) -> Node {
        let mut node = Node { style: self.style.clone(), words: None, children: Box::default() };
        match &self.content {
            Content::Text(words, style) => node.words = Some(Words::new(words, *style)),
            Content::Board(_) | Content::Drawing(_) => {}
            Content::Place(_, model) => node.children = Box::new([model.node()]),
            Content::Children(children) => {
                node.children = children.iter().map(Self::node).collect();
            }
        }
        node
    }
}

impl<Action> Layout<Action> {
    /// Where a board is.
    pub fn board(&self, number: usize) -> Option<Area> {
        self.boards.iter().find(|board| board.0 == number).map(|board| board.1)
    }

    /// The layout as part of a sheet. Each control becomes a region, named by its action.
    pub fn into_pane(self, name: &str, origin: Point) -> Pane
    where
        Action: Display,
    {
        let mut pane = self.pane;
        pane.name = name.into();
        pane.origin = origin;
        // What a drawing has put inside a control lies over it.
        let drawn = std::mem::take(&mut pane.regions);
        let (drawn_controls, hints): (Vec<_>, Vec<_>) =
            drawn.into_iter().partition(|region| region.name.is_some());
        pane.regions = hints;
        for Control { action, label, hint, area } in self.controls {
            pane.control(action.to_string(), area, label, hint);
        }
        pane.regions.extend(drawn_controls);
        pane
    }

    /// `left` and `top` are the corner of the element's parent.
    fn add(&mut self, element: Element<Action>, placed: &Placed, (left, top): Point) {
        let area = placed.area.shifted(left, top);
        match element.ground {
            Some(Ground::Rectangle { radius, paint }) => self.pane.rectangle(area, radius, paint),
            Some(Ground::Button(face)) => face.draw(&mut self.pane, area),
            None => {}
        }
        if let Some((action, label)) = element.control {
            self.controls.push(Control { action, label, hint: element.hint, area });
        } else if !element.hint.is_empty() {
            self.pane.hover(area, element.hint);
        }
        match element.content {
            Content::Text(words, style) => self.write(&words, style, area, placed.exact_width),
            Content::Board(number) | Content::Place(number, _) => self.boards.push((number, area)),
            Content::Drawing(draw) => draw(&mut self.pane, area),
            Content::Children(children) => {
                for (child, placed) in children.into_iter().zip(&placed.children) {
                    self.add(child, placed, (area.x, area.y));
                }
            }
        }
    }

    fn write(&mut self, words: &str, style: TextStyle, area: Area, room: f32) {
        let x = match style.align {
            Align::Left => area.x,
            Align::Centre => area.centre().0,
            Align::Right => area.right(),
        };
        let leading = style.size * text::LEADING;
        let mut y = area.y + leading / 2.0;
        for line in flexbox::broken(words, style, room) {
            self.pane.text((x, y), line, style);
            y += leading;
        }
    }
}

#[cfg(test)]
mod tests {
    use fathom_machine::sheet::Mark;

    use crate::palette::{BLUE, BODY};
    use crate::{Button, Element, banner, board, column, gauge, grid, legend, row, text};

    #[test]
    fn a_grid_has_equal_columns_whatever_they_hold() {
        let labels = ["A", "A far longer label", "C", "D"];
        let buttons = labels.map(|label| Button::new(label).on_press(label));
        let layout = grid(3, 10.0, buttons).lay_out(620.0, 0.0);
        let places: Vec<_> =
            layout.controls.iter().map(|one| (one.area.x, one.area.y, one.area.width)).collect();
        assert_eq!(
            places,
            [(0.0, 0.0, 200.0), (210.0, 0.0, 200.0), (420.0, 0.0, 200.0), (0.0, 54.0, 200.0)]
        );
    }

    #[test]
    fn text_wraps_beside_a_board_and_loses_no_word() {
        let words = "The sub lies somewhere north of the island, and is moving east.";
        let beside: Element<()> = row([board(7).width(100.0), text(words, BODY)]);
        let layout = beside.lay_out(220.0, 0.0);
        let lines: Vec<&str> = (layout.pane.marks.iter())
            .filter_map(
                |mark| if let Mark::Text { text, .. } = mark { Some(&**text) } else { None },
            )
            .collect();
        assert!(lines.len() > 2);
        assert_eq!(lines.join(" "), words);
        assert_eq!(layout.board(7).map(|area| area.height), Some(layout.area.height));
        assert_eq!(layout.faults(), Vec::<String>::new());
    }

    #[test]
    fn a_table_of_the_usual_parts_fits_a_phone_and_a_television() {
        for (width, height) in [(360.0, 640.0), (1920.0, 1080.0)] {
            let systems = ["Torpedo", "Mine", "Drone", "Sonar", "Silence", "Surface", "Detonate"];
            let table = column([
                banner("Red's torpedo has hit you for 1 damage, and your mine is gone.", BLUE),
                board(0).grow(),
                legend(
                    ["Your route", "Where the enemy can be"]
                        .map(|words| crate::key_to(words, |_, _| ())),
                ),
                gauge(2, 6, BLUE),
                row(systems.map(|name| Button::new(name).on_press(name))).wrapping().gap(4.0),
            ]);
            let layout = table.gap(8.0).lay_out(width, height);
            assert_eq!(layout.faults(), Vec::<String>::new());
            assert!(layout.board(0).is_some_and(|chart| chart.height > height / 2.0));
            assert_eq!(layout.into_pane("table", (0.0, 0.0)).regions.len(), systems.len());
        }
    }
}
