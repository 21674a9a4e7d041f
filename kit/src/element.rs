//! The tree that says what a page or a table holds. It is flexbox, with few words.

use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, TextStyle};
use taffy::style_helpers::length;
use taffy::{AlignItems, FlexDirection, FlexWrap, JustifyContent, Rect, Size, Style};

use crate::Face;

/// A box and all that is in it. `Action` is what its controls stand for.
pub struct Element<Action> {
    pub(crate) style: Style,
    pub(crate) content: Content<Action>,
    pub(crate) ground: Option<Ground>,
    /// With its label for people.
    pub(crate) control: Option<(Action, String)>,
    /// What it says when it is pointed at.
    pub(crate) hint: String,
    /// Whether it is made large enough for a finger, on a screen that is touched.
    pub(crate) grows_for_touch: bool,
}

type Draw = Box<dyn FnOnce(&mut Pane, Area)>;

pub(crate) enum Content<Action> {
    Children(Vec<Element<Action>>),
    Text(String, TextStyle),
    Board(usize),
    /// A board that is as large as an element would be.
    Place(usize, Box<Element<Action>>),
    Drawing(Draw),
}

/// What is drawn behind an element.
#[derive(Clone, Copy)]
pub(crate) enum Ground {
    Rectangle { radius: f32, paint: Paint },
    Button(Face),
}

/// Elements from the top down, each as wide as the column.
pub fn column<Action>(children: impl IntoIterator<Item = Element<Action>>) -> Element<Action> {
    let mut children: Vec<_> = children.into_iter().collect();
    // Text can wrap to be narrower, but nothing can be made shorter.
    for child in &mut children {
        let style = &mut child.style;
        style.flex_shrink = 0.0;
        // Such a child needs no least height, and working one out would lay it out once more.
        if style.flex_basis.is_auto() && style.min_size.height.is_auto() {
            style.min_size.height = length(0.0);
        }
    }
    let mut column = Element::new(Content::Children(children));
    column.style.flex_direction = FlexDirection::Column;
    column
}

/// Elements from left to right, each as tall as the row.
pub fn row<Action>(children: impl IntoIterator<Item = Element<Action>>) -> Element<Action> {
    Element::new(Content::Children(children.into_iter().collect()))
}

/// Elements in reading order, in so many equal columns.
pub fn grid<Action>(
    columns: usize,
    gap: f32,
    cells: impl IntoIterator<Item = Element<Action>>,
) -> Element<Action> {
    let mut cells = cells.into_iter().peekable();
    let mut rows = Vec::new();
    while cells.peek().is_some() {
        // Each cell is wrapped, so that its own padding takes no width from the others.
        let share = |_| column(cells.next().map(Element::stretch)).grow();
        rows.push(row((0..columns.max(1)).map(share)).gap(gap));
    }
    column(rows).gap(gap)
}

/// Words, which wrap where they must.
pub fn text<Action>(words: impl Into<String>, style: TextStyle) -> Element<Action> {
    Element::new(Content::Text(words.into(), style))
}

/// A place to draw in by coordinates. [`Layout::board`](crate::Layout::board) finds it by number.
pub fn board<Action>(number: usize) -> Element<Action> {
    Element::new(Content::Board(number))
}

/// A small picture. Once it has its place, `draw` is given a pane in points and its area there.
pub fn drawing<Action>(draw: impl FnOnce(&mut Pane, Area) + 'static) -> Element<Action> {
    Element::new(Content::Drawing(Box::new(draw)))
}

/// An empty box.
pub fn space<Action>() -> Element<Action> {
    Element::new(Content::Children(Vec::new()))
}

impl<Action> Element<Action> {
    fn new(content: Content<Action>) -> Self {
        // Without this, flexbox would sooner overflow than wrap a long word.
        let min_size = Size { width: length(0.0), height: taffy::style_helpers::auto() };
        let style = Style { min_size, ..Style::default() };
        Self {
            style,
            content,
            ground: None,
            control: None,
            hint: String::new(),
            grows_for_touch: false,
        }
    }

    /// With this much between its children, and between their lines.
    pub fn gap(mut self, points: f32) -> Self {
        self.style.gap = length(points);
        self
    }

    /// With this much clear inside its edges.
    pub fn padding(mut self, across: f32, down: f32) -> Self {
        self.style.padding = Rect {
            left: length(across),
            right: length(across),
            top: length(down),
            bottom: length(down),
        };
        self
    }

    /// Exactly this wide.
    pub fn width(mut self, points: f32) -> Self {
        self.style.size.width = length(points);
        self.style.flex_shrink = 0.0;
        self
    }

    /// Exactly this tall.
    pub fn height(mut self, points: f32) -> Self {
        self.style.size.height = length(points);
        self
    }

    /// At least this wide.
    pub fn min_width(mut self, points: f32) -> Self {
        self.style.min_size.width = length(points);
        self
    }

    /// At least this tall.
    pub fn min_height(mut self, points: f32) -> Self {
        self.style.min_size.height = length(points);
        self
    }

    /// It takes an equal share of the room that its parent has left, whatever it holds.
    pub fn grow(mut self) -> Self {
        self.style.flex_basis = length(0.0);
        self.stretch()
    }

    /// It starts from its own size, and takes a share of what is then left.
    pub fn stretch(mut self) -> Self {
        self.style.flex_grow = 1.0;
        self
    }

    /// A row that goes on to further lines.
    pub fn wrapping(mut self) -> Self {
        self.style.flex_wrap = FlexWrap::Wrap;
        self
    }

    /// Its children keep their own size across it, and stand on its middle line.
    pub fn aligned(mut self) -> Self {
        self.style.align_items = AlignItems::CENTER;
        self
    }

    /// Its children are gathered at the middle of its length.
    pub fn centred(mut self) -> Self {
        self.style.justify_content = JustifyContent::CENTER;
        self
    }

    /// On a rounded rectangle.
    pub fn filled(self, colour: Colour, radius: f32) -> Self {
        self.painted(Paint::fill(colour), radius)
    }

    /// The same in any paint, such as an outline.
    pub fn painted(mut self, paint: Paint, radius: f32) -> Self {
        self.ground = Some(Ground::Rectangle { radius, paint });
        self
    }

    /// Makes it a control, with a label that says to people what it does.
    pub fn control(mut self, action: Action, label: impl Into<String>) -> Self {
        self.control = Some((action, label.into()));
        self.grows_for_touch = true;
        self
    }

    /// Adds what each of its controls stands for to a list, without laying anything out.
    pub(crate) fn list_actions(self, actions: &mut Vec<Action>) {
        actions.extend(self.control.map(|(action, _)| action));
        if let Content::Children(children) = self.content {
            for child in children {
                child.list_actions(actions);
            }
        }
    }

    /// A [`board`] that takes the room that this would. Nothing of this is drawn.
    pub(crate) fn into_place(self, number: usize) -> Self {
        let mut place = Self::new(Content::Place(number, Box::new(self)));
        place.style.flex_direction = FlexDirection::Column;
        place
    }

    /// With words that are shown when it is pointed at. A finger presses a control at once, so for
    /// one of those they must not be needed to play.
    pub fn hint(mut self, words: impl Into<String>) -> Self {
        self.hint = words.into();
        self
    }

    /// A control that keeps its size on a screen that is touched, as a keyboard's keys must.
    pub fn never_enlarged(mut self) -> Self {
        self.grows_for_touch = false;
        self
    }
}
