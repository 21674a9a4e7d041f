//! Where a page's head, body and foot go on a screen of some size. Only the body scrolls.

use std::sync::Arc;

use fathom_kit::{Element, Layout, palette, space};
use fathom_machine::sheet::{Area, Point};

use super::Context;
use crate::look::{marks, status};
use crate::paint::{Layer, Placed};

/// A frame that is narrower or shorter than this is a phone's.
const LEAST_ROOMY: Point = (700.0, 500.0);
/// No page is larger, however large its frame.
const LARGEST: Point = (1240.0, 1800.0);
const WIDEST_CARD: f32 = 720.0;
const PAPER_RADIUS: f32 = 14.0;
const SCROLL_BAR_WIDTH: f32 = 5.0;
/// The body may paint this far outside its window, for the rings round its controls.
const BLEED: f32 = 5.0;

/// What a page holds.
pub struct Content<Action> {
    pub ground: Ground,
    pub head: Element<Action>,
    pub body: Element<Action>,
    pub foot: Element<Action>,
}

/// What a page lies on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    /// A sheet that fills the screen.
    Paper,
    /// A sheet no larger than its content, in the middle.
    Card,
    /// The dark room.
    Backdrop,
    /// The same from edge to edge, with no status line.
    WholeFrame,
}

impl<Action> Content<Action> {
    pub fn headless(ground: Ground, body: Element<Action>, foot: Element<Action>) -> Self {
        Self { ground, head: space(), body, foot }
    }
}

/// The clear space round a page and within it.
#[derive(Clone, Copy, Default)]
struct Spacing {
    margin: Point,
    padding: Point,
    gap: f32,
}

const ROOMY: Spacing = Spacing { margin: (18.0, 12.0), padding: (28.0, 20.0), gap: 14.0 };
const COMPACT: Spacing = Spacing { margin: (5.0, 5.0), padding: (12.0, 10.0), gap: 11.0 };

pub fn is_compact(frame: Area) -> bool {
    frame.width < LEAST_ROOMY.0 || frame.height < LEAST_ROOMY.1
}

pub fn content_width(frame: Area) -> f32 {
    let spacing = spacing(frame, Ground::Paper);
    largest_sheet(frame, Ground::Paper).width - 2.0 * spacing.padding.0
}

fn spacing(frame: Area, ground: Ground) -> Spacing {
    match ground {
        Ground::WholeFrame => Spacing::default(),
        _ if is_compact(frame) => COMPACT,
        // With no paper's edge to keep clear of, the content can be wider.
        Ground::Backdrop => Spacing { padding: (14.0, 0.0), ..ROOMY },
        Ground::Paper | Ground::Card => ROOMY,
    }
}

fn largest_sheet(frame: Area, ground: Ground) -> Area {
    let (across, down) = spacing(frame, ground).margin;
    let status = if ground == Ground::WholeFrame { 0.0 } else { status::HEIGHT };
    let widest = match ground {
        Ground::Card => WIDEST_CARD,
        Ground::WholeFrame => frame.width,
        Ground::Paper | Ground::Backdrop => LARGEST.0,
    };
    let width = (frame.width - 2.0 * across).min(widest).floor();
    let height = (frame.height - down - status).min(LARGEST.1).floor();
    Area::new(((frame.width - width) / 2.0).floor(), down, width, height)
}

/// A page in place, and drawn.
pub struct Placement<Action> {
    pub ground: Ground,
    sheet: Area,
    paper: Arc<Layer>,
    /// The head, the body and the foot.
    parts: [Part<Action>; 3],
}

const BODY: usize = 1;

struct Part<Action> {
    layout: Layout<Action>,
    /// Where it is seen in the frame.
    window: Area,
    layer: Arc<Layer>,
}

/// A control as it lies in the frame.
#[derive(Clone, Debug)]
pub struct ControlPlace {
    /// What it does, in words for people.
    pub label: String,
    /// Its name on a tape, if it is a region of a table.
    pub region: Option<String>,
    /// Whether it is a place on a board, and not a button.
    pub is_on_a_board: bool,
    /// What it holds, if it is a field for text.
    pub text: Option<String>,
    /// Where it is, which may be out of view.
    pub area: Area,
    /// The part of the frame in which it can be seen and pressed.
    pub window: Area,
}

impl<Action: Copy + PartialEq> Placement<Action> {
    /// `draw_board` is given each board's number and place.
    pub fn new(
        content: Content<Action>,
        context: &Context,
        draw_board: impl Fn(usize, Area, &mut Layer),
    ) -> Self {
        let Content { ground, head, body, foot } = content;
        let [head, body, foot] = [head, body, foot].map(|part| part.for_touch(context.is_touch));
        let frame = context.frame;
        let is_dark = context.appearance.is_dark;
        let Spacing { padding, gap, .. } = spacing(frame, ground);
        let mut sheet = largest_sheet(frame, ground);
        let width = sheet.width - 2.0 * padding.0;

        let head = head.lay_out(width, 0.0);
        let foot = foot.lay_out(width, 0.0);
        let above_body =
            padding.1 + head.area.height + if head.area.height > 0.0 { gap } else { 0.0 };
        let below_body = gap + foot.area.height + padding.1;
        let mut body_height = (sheet.height - above_body - below_body).max(1.0);
        let body = body.lay_out(width, if ground == Ground::Card { 0.0 } else { body_height });
        if body.area.height < body_height {
            let spare = body_height - body.area.height;
            body_height = body.area.height;
            sheet.y += (spare / 2.0).floor();
            sheet.height -= spare;
        }

        let part = |layout: Layout<Action>, top: f32, height: f32| {
            let mut layer = Layer::default();
            marks::draw_pane(&mut layer, &layout.pane);
            layer.darken_if(is_dark);
            for &(number, area) in &layout.boards {
                draw_board(number, area, &mut layer);
            }
            let window = Area::new(sheet.x + padding.0, sheet.y + top, width, height);
            Part { layout, window, layer: Arc::new(layer) }
        };
        let head_height = head.area.height;
        let foot_height = foot.area.height;
        let parts = [
            part(head, padding.1, head_height),
            part(body, above_body, body_height),
            part(foot, above_body + body_height + gap, foot_height),
        ];
        let mut paper = Layer::default();
        if matches!(ground, Ground::Paper | Ground::Card) {
            paper.fill(sheet, PAPER_RADIUS, palette::PAPER);
            paper.darken_if(is_dark);
        }
        Self { ground, sheet, paper: Arc::new(paper), parts }
    }

    /// Where the body is seen.
    pub fn window(&self) -> Area {
        self.parts[BODY].window
    }

    /// How far the body can be scrolled.
    pub fn overflow(&self) -> f32 {
        (self.parts[BODY].layout.area.height - self.window().height).max(0.0)
    }

    /// The strip beside the body that holds its scroll bar.
    pub fn scroll_strip(&self) -> Area {
        let window = self.window();
        Area { x: window.right(), width: self.sheet.right() - window.right(), ..window }
    }

    /// Where a part's (0, 0) is in the frame.
    fn corner(&self, part: usize, scroll: f32) -> Point {
        let window = self.parts[part].window;
        (window.x, if part == BODY { window.y - scroll } else { window.y })
    }

    /// Every control, from the head to the foot.
    pub fn controls(&self, scroll: f32) -> Vec<(Action, ControlPlace)> {
        let mut controls = Vec::new();
        for (index, part) in self.parts.iter().enumerate() {
            let (x, y) = self.corner(index, scroll);
            for control in &part.layout.controls {
                let label = control.label.clone();
                let area = control.area.shifted(x, y);
                controls.push((
                    control.action,
                    ControlPlace {
                        label,
                        region: None,
                        is_on_a_board: false,
                        text: None,
                        area,
                        window: part.window,
                    },
                ));
            }
        }
        controls
    }

    pub fn control_at(&self, at: Point, scroll: f32) -> Option<(Action, ControlPlace)> {
        let mut controls = self.controls(scroll).into_iter();
        controls.find(|(_, place)| place.area.contains(at) && place.window.contains(at))
    }

    pub fn find(&self, action: Action, scroll: f32) -> Option<ControlPlace> {
        self.controls(scroll).into_iter().find(|control| control.0 == action).map(|found| found.1)
    }

    pub fn body_has_controls(&self) -> bool {
        !self.parts[BODY].layout.controls.is_empty()
    }

    /// The control nearest to one in a direction, favouring those straight ahead. The foot counts
    /// as lying below the whole body.
    pub fn neighbour(&self, action: Action, direction: (isize, isize)) -> Option<Action> {
        let mut places = Vec::new();
        for (action, place) in self.controls(0.0) {
            let is_in_foot = place.window.y > self.window().y;
            let shift = if is_in_foot { self.overflow() } else { 0.0 };
            places.push((action, place.area.shifted(0.0, shift)));
        }
        let from = places.iter().find(|place| place.0 == action)?.1;
        let ahead =
            places.iter().filter_map(|&(other, to)| Some((distance(from, to, direction)?, other)));
        ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map(|nearest| nearest.1)
    }

    pub fn layers(&self, scroll: f32) -> Vec<Placed> {
        let mut layers = vec![Arc::clone(&self.paper).into()];
        for (index, part) in self.parts.iter().enumerate() {
            let clip = (index == BODY && self.overflow() > 0.0).then(|| Self::clip(part.window));
            layers.push(Placed {
                layer: Arc::clone(&part.layer),
                shift: self.corner(index, scroll),
                clip,
            });
        }
        layers
    }

    /// What may be painted for a part that is seen in this window.
    pub fn clip(window: Area) -> Area {
        window.grown(BLEED)
    }

    /// A line along the foot of the body, while there is more below it.
    pub fn cut_edge(&self, scroll: f32) -> Option<Area> {
        let clip = Self::clip(self.window());
        (scroll < self.overflow()).then_some(Area { y: clip.bottom() - 1.0, height: 1.0, ..clip })
    }

    /// The scroll bar's thumb, if the body scrolls.
    pub fn thumb(&self, scroll: f32) -> Option<Area> {
        let strip = self.scroll_strip();
        let share = strip.height / (strip.height + self.overflow());
        let x = strip.centre().0 - SCROLL_BAR_WIDTH / 2.0;
        let thumb = Area::new(x, strip.y + scroll * share, SCROLL_BAR_WIDTH, strip.height * share);
        (self.overflow() > 0.0).then_some(thumb)
    }

    /// Words on all that cannot be read or reached.
    #[cfg(test)]
    pub fn faults(&self) -> Vec<String> {
        let mut faults: Vec<String> =
            self.parts.iter().flat_map(|part| part.layout.faults()).collect();
        if self.overflow() > 0.0 && self.window().height < 150.0 {
            faults.push("the body is crowded out".into());
        }
        faults
    }
}

/// How far one control is from another for an arrow key. `None` unless it lies wholly that way.
pub fn distance(from: Area, to: Area, (dx, dy): (isize, isize)) -> Option<f32> {
    /// A step to the side counts as this many ahead.
    const ASIDE: f32 = 4.0;
    /// The distance between centres only settles ties.
    const CENTRES: f32 = 0.01;

    let gap_across = (to.x - from.right()).max(from.x - to.right());
    let gap_down = (to.y - from.bottom()).max(from.y - to.bottom());
    let (ahead, aside) = if dx == 0 { (gap_down, gap_across) } else { (gap_across, gap_down) };
    let across = to.centre().0 - from.centre().0;
    let down = to.centre().1 - from.centre().1;
    let is_that_way = ahead >= 0.0 && across * dx as f32 + down * dy as f32 > 0.0;
    is_that_way.then(|| ahead + ASIDE * aside.max(0.0) + CENTRES * across.hypot(down))
}
