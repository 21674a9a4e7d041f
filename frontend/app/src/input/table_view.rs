//! One person's way of looking at a table, and what their pointer does on it.
//!
//! Nothing is sent to the game until the pointer comes up, since a press may turn into a drag or a
//! pinch. Only a board that is being drawn on hears of a stroke as it is made.

use std::time::Duration;

use fathom_kit::screen::Screen;
use fathom_machine::sheet::{Area, Pane, Paper, Point, Stylus};
use fathom_machine::{Input, Pen, Sheet, Stroke};

use super::pointing::{Target, pen};
use crate::event::Event;
use crate::look::{Scrolls, TablePlace};

const DOUBLE_CLICK: Duration = Duration::from_millis(300);
/// A press that moves further than this is a drag.
const SLOP: f32 = 8.0;
const ZOOM_A_NOTCH: f32 = 1.25;
const SCROLL_A_NOTCH: f32 = 56.0;
/// A board follows the action once that is outside this share of its window.
const CALM_MIDDLE: f32 = 0.6;

pub struct TableView {
    /// Its size is the screen's to say.
    paper: Paper,
    pub scrolls: Scrolls,
    pointer: Option<Point>,
    hovered: Option<Target>,
    /// What a first tap has picked out.
    selected: Option<Target>,
    grip: Option<Grip>,
    /// When and where the last tap was, and the place of what it pressed.
    last_tap: Option<(Duration, Point, Option<Area>)>,
    /// Where the action last was, in the board's units.
    focus: Option<Point>,
    /// That of the last sheet.
    prompt: String,
}

/// What the pointer has been doing since it went down.
enum Grip {
    Undecided { from: Point },
    Dragging { pane: String, last: Point },
    Drawing(Pen),
}

/// A table as it is on show, and the time.
#[derive(Clone, Copy)]
pub struct OnShow<'a> {
    pub sheet: &'a Sheet,
    pub screen: &'a Screen,
    pub now: Duration,
}

impl Default for TableView {
    fn default() -> Self {
        Self {
            paper: Screen::default().paper(),
            scrolls: Scrolls::default(),
            pointer: None,
            hovered: None,
            selected: None,
            grip: None,
            last_tap: None,
            focus: None,
            prompt: String::new(),
        }
    }
}

impl TableView {
    /// The paper that the sheet is to be drawn for.
    pub fn paper(&self, screen: &Screen) -> Paper {
        let mut paper = self.paper.clone();
        paper.width = screen.table.width;
        paper.height = screen.table.height;
        paper.is_touch = screen.is_touch;
        paper.pointed =
            self.hovered.as_ref().or(self.selected.as_ref()).map(|target| target.pointed.clone());
        paper
    }

    /// What the pointer is on.
    pub fn hovered(&self) -> Option<&Target> {
        self.hovered.as_ref()
    }

    /// Takes an event, unless it is not for the table. Returns what the game is to hear of it.
    pub fn handle(&mut self, event: Event, on_show: OnShow) -> Option<Vec<Input>> {
        let OnShow { sheet, screen, .. } = on_show;
        let scrolls = self.scrolls.clone();
        let place = TablePlace::new(sheet, &scrolls, screen.table);
        let is_on_table = |at: Point| screen.shows_table && screen.table.contains(at);
        if let Event::PointerMove(at) | Event::PointerDown(at) = event {
            self.pointer = Some(at).filter(|&at| is_on_table(at));
        }
        let mut inputs = Vec::new();
        match event {
            Event::PointerDown(at) if is_on_table(at) => inputs.extend(self.press(at, place)),
            Event::PointerMove(at) if self.grip.is_some() => inputs.extend(self.drag(at, place)),
            Event::PointerMove(at) => {
                // A finger does not hover, and a mouse that rests where it has clicked has not
                // been pointed at whatever comes there next.
                let is_resting = self.last_tap.is_some_and(|(_, tap, _)| !is_apart(tap, at, 1.0));
                let pointer = self.pointer.filter(|_| !screen.is_touch && !is_resting);
                self.hovered = pointer.and_then(|at| Target::at(place, at));
                return None;
            }
            Event::PointerUp(at) => match self.grip {
                Some(Grip::Undecided { from }) => {
                    self.grip = None;
                    inputs = self.tap(from, at, place, on_show);
                }
                Some(_) => inputs.extend(self.let_go()),
                None => return None,
            },
            Event::Wheel(turn) => self.turn_wheel(turn, place)?,
            Event::Scroll { at, by: (across, down) } if is_on_table(at) => {
                let pane = place.panes_at(at).find(|pane| can_move(pane))?;
                let scale = place.transform.scale;
                self.scrolls.drag(pane, (-across / scale, -down / scale));
            }
            Event::Pinch { at, factor } if is_on_table(at) => {
                inputs.extend(self.let_go());
                self.zoom(factor, at, place);
            }
            _ => return None,
        }
        Some(inputs)
    }

    /// Whether the pointer is on something that zooms or scrolls.
    pub fn has_a_use_for_the_wheel(&self, OnShow { sheet, screen, .. }: OnShow) -> bool {
        let place = TablePlace::new(sheet, &self.scrolls, screen.table);
        let is_of_use = |pane: &Pane| {
            can_move(pane) || board_of(sheet).is_some_and(|board| board.name == pane.name)
        };
        self.pointer.is_some_and(|at| place.panes_at(at).any(is_of_use))
    }

    /// Lifts the stylus, if it is down, and forgets what is pointed at.
    pub fn let_go(&mut self) -> Option<Input> {
        self.hovered = None;
        let Grip::Drawing(last) = self.grip.take()? else { return None };
        Some(Input::Pen(Pen { stroke: Stroke::Up, ..last }))
    }

    /// The game has been told something, so the table goes back to the present.
    pub fn note_input(&mut self) {
        self.hovered = None;
        self.selected = None;
        self.paper.turn = None;
    }

    /// Keeps up with the game. Call it with each new sheet.
    pub fn follow(&mut self, sheet: &Sheet, screen: &Screen) {
        self.keep_the_action_in_view(sheet);
        let place = TablePlace::new(sheet, &self.scrolls, screen.table);
        if self.hovered.is_some() {
            self.hovered = self.pointer.and_then(|at| Target::at(place, at));
        }
        // Why a button was out of use must not hide the next instruction.
        if self.prompt != sheet.prompt {
            self.prompt.clone_from(&sheet.prompt);
            self.selected.take_if(|target| target.pointed.square.is_none());
        }
    }

    fn keep_the_action_in_view(&mut self, sheet: &Sheet) {
        let board = board_of(sheet);
        let focus = board.and_then(|pane| Some(pane.to_pane(pane.window?.focus?)));
        let before = std::mem::replace(&mut self.focus, focus);
        match (before, focus, board.and_then(|pane| Some((pane, pane.window?)))) {
            // Where the last holder was looking is a secret from the next.
            (Some(_), None, _) => self.scrolls.board_centre = None,
            (_, Some(now), Some((pane, window)))
                if self.paper.follows
                    && before.is_none_or(|before| is_apart(before, now, 0.01)) =>
            {
                let (x, y) = pane.to_sheet(now);
                let shift = self.scrolls.shift(pane);
                let Area { width, height, .. } = window.area;
                let middle =
                    Area::around(window.area.centre(), CALM_MIDDLE * width, CALM_MIDDLE * height);
                if !middle.contains((x + shift.0, y + shift.1)) {
                    self.scrolls.board_centre = Some(now);
                }
            }
            _ => {}
        }
    }

    fn press(&mut self, at: Point, place: TablePlace) -> Option<Input> {
        let target = Target::at(place, at).filter(|target| target.stylus == Stylus::Draws);
        let Some(pen) = target.and_then(|target| target.pen) else {
            self.grip = Some(Grip::Undecided { from: at });
            return None;
        };
        self.grip = Some(Grip::Drawing(pen.clone()));
        Some(Input::Pen(pen))
    }

    fn drag(&mut self, at: Point, place: TablePlace) -> Option<Input> {
        let find = |name: &str| place.sheet.panes.iter().find(|pane| pane.name == name);
        match self.grip.as_mut()? {
            Grip::Undecided { from } if is_apart(*from, at, SLOP) => {
                let pane = place.panes_at(*from).find(|pane| can_move(pane))?;
                self.grip = Some(Grip::Dragging { pane: pane.name.clone(), last: *from });
                self.hovered = None;
                self.drag(at, place)
            }
            Grip::Undecided { .. } => None,
            Grip::Dragging { pane, last } => {
                let scale = place.transform.scale;
                self.scrolls.drag(find(pane)?, ((at.0 - last.0) / scale, (at.1 - last.1) / scale));
                *last = at;
                None
            }
            Grip::Drawing(last) => {
                let pane = find(&last.pane)?;
                let moved = pen(Stroke::Move, pane, place.locate(pane, at));
                let is_elsewhere = (moved.x, moved.y) != (last.x, last.y);
                last.clone_from(&moved);
                is_elsewhere.then_some(Input::Pen(moved))
            }
        }
    }

    fn tap(&mut self, from: Point, at: Point, place: TablePlace, on_show: OnShow) -> Vec<Input> {
        let target = Target::at(place, from);
        let button = target.as_ref().and_then(|target| target.button);
        let was_selected =
            self.selected.take().zip(target.as_ref()).is_some_and(|(old, new)| old.is_same_as(new));
        self.hovered = None;
        let has_slid_off =
            is_apart(from, at, SLOP) && !button.is_some_and(|area| area.contains(at));
        let is_a_slip = self.is_second_half_of_a_double_click(on_show.now, from, button);
        let Some(target) = target.filter(|_| !has_slid_off && !is_a_slip) else {
            return Vec::new();
        };

        let only_previews =
            on_show.screen.is_touch && target.stylus == Stylus::Previews && !was_selected;
        match (&target.pointed.region, &target.pen) {
            (Some(name), _)
                if on_show.sheet.size.is_some()
                    && ![Sheet::REVIEW, Sheet::LABEL_KEYS].contains(&name.as_str())
                    && Paper::is_for_viewing(name) =>
            {
                self.paper.click(name);
            }
            (Some(name), _) if !only_previews => return vec![Input::Click(name.clone())],
            (None, Some(pen)) if !only_previews => {
                return vec![
                    Input::Pen(pen.clone()),
                    Input::Pen(Pen { stroke: Stroke::Up, ..pen.clone() }),
                ];
            }
            _ => self.selected = Some(target),
        }
        Vec::new()
    }

    /// Whether a tap has fallen on a button that the one just before it has uncovered.
    fn is_second_half_of_a_double_click(
        &mut self,
        now: Duration,
        at: Point,
        button: Option<Area>,
    ) -> bool {
        self.last_tap.replace((now, at, button)).is_some_and(|(time, first, pressed)| {
            button.is_some()
                && button != pressed
                && now < time + DOUBLE_CLICK
                && !is_apart(first, at, SLOP / 2.0)
        })
    }

    /// `None` if there is nothing under the pointer to zoom or scroll.
    fn turn_wheel(&mut self, turn: i32, place: TablePlace) -> Option<()> {
        let at = self.pointer?;
        let (pane, window) = place.panes_at(at).find_map(|pane| Some((pane, pane.window?)))?;
        if window.stylus.is_some() {
            self.zoom(ZOOM_A_NOTCH.powi(turn), at, place);
        } else {
            self.scrolls.drag(pane, (0.0, SCROLL_A_NOTCH * turn as f32));
        }
        self.hovered = None;
        Some(())
    }

    /// What is at a point of the frame stays there.
    fn zoom(&mut self, factor: f32, at: Point, place: TablePlace) {
        let Some((pane, window)) =
            board_of(place.sheet).and_then(|pane| Some((pane, place.clip(pane)?)))
        else {
            return;
        };
        let before = self.paper.zoom;
        let wanted = before * factor;
        self.paper.zoom = if wanted > 1.02 { wanted.min(Paper::MOST_ZOOM) } else { 1.0 };
        let kept = before / self.paper.zoom;
        let (x, y) = place.locate(pane, at);
        let (middle_x, middle_y) = place.locate(pane, window.centre());
        self.scrolls.board_centre = Some((x + (middle_x - x) * kept, y + (middle_y - y) * kept));
    }
}

fn board_of(sheet: &Sheet) -> Option<&Pane> {
    sheet.panes.iter().find(|pane| pane.window.is_some_and(|window| window.stylus.is_some()))
}

/// Whether a pane is larger than its window.
fn can_move(pane: &Pane) -> bool {
    pane.window.is_some_and(|window| {
        window.content.width > window.area.width + 1.0
            || window.content.height > window.area.height + 1.0
    })
}

fn is_apart(one: Point, other: Point, distance: f32) -> bool {
    (one.0 - other.0).abs().max((one.1 - other.1).abs()) > distance
}
