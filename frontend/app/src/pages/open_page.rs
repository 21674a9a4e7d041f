//! A page that is open: its focus, its scrolling, and what the pointer and the keys do on it.

use std::rc::Rc;
use std::sync::Arc;

use fathom_machine::CartridgeSpec;
use fathom_machine::sheet::{Area, Point};

use super::marks::Marks;
use super::placement::{ControlPlace, Ground, Placement};
use super::{Context, Gesture, Kind, Page, Request, Response};
use crate::event::Event;
use crate::keyboard::{Code, PcKey};
use crate::paint::{Layer, Memo, Placed};

/// How far an arrow or a notch of the wheel scrolls.
const SCROLL_STEP: f32 = 56.0;
/// A press that moves further than this, up or down, is a scroll.
const SLOP: f32 = 8.0;
/// A control that is scrolled to has this much in view above and below it.
const SURROUNDINGS: f32 = 40.0;

/// An open page of any type, as the stack holds it.
pub trait AnyPage {
    fn kind(&self) -> Kind;
    fn takes(&self, key: PcKey) -> bool;
    fn cartridge(&self) -> Option<Arc<CartridgeSpec>>;
    fn is_reading(&self) -> bool;
    fn is_moving(&self) -> bool;
    fn awaits_a_button(&self) -> bool;
    /// Moves a gamepad's ring to the next control that way, or with none there scrolls.
    fn move_ring(&mut self, direction: (isize, isize), context: &Context);
    fn press_ring(&mut self, context: &Context) -> Option<Request>;
    #[cfg(test)]
    fn ring(&mut self, context: &Context) -> Option<Area>;
    fn refresh(&mut self, context: &Context);
    fn poll(&mut self, context: &Context) -> Option<Request>;
    fn tick(&mut self);
    /// Positions are in the context's frame.
    fn handle(&mut self, event: Event, context: &Context) -> Option<Request>;
    /// Has it laid out again, since something in its context has changed.
    fn invalidate(&mut self);
    fn layers(&mut self, context: &Context) -> Vec<Placed>;
    fn has_status_line(&mut self, context: &Context) -> bool;
    fn controls(&mut self, context: &Context) -> Vec<ControlPlace>;
    /// Replaces the text of the field that has a label.
    fn enter_text(&mut self, label: &str, text: &str, context: &Context) -> Option<Request>;
    fn status(&self, context: &Context) -> String;
    #[cfg(test)]
    fn faults(&mut self, context: &Context) -> Vec<String>;
}

pub struct OpenPage<P: Page> {
    page: P,
    /// With the frame that it is for. `None` after a change.
    placement: Option<(Area, Rc<Placement<P::Action>>)>,
    /// What Enter presses, unless the page keeps track of that. With none it is the first control.
    focus: Option<P::Action>,
    /// Where a gamepad has put the focus. A page that keeps the arrows for itself has no say in it.
    ring: Option<P::Action>,
    hover: Option<P::Action>,
    scroll: f32,
    drag: Option<Drag<P::Action>>,
    marks: [Memo<Marks>; 2],
}

/// What the pointer has been doing since its button went down.
#[derive(Clone, Copy)]
enum Drag<Action> {
    /// It becomes a scroll if it moves, and otherwise a press when it is let go.
    Undecided {
        from: Point,
        on: Option<Action>,
    },
    /// It holds the body at this depth.
    Body(f32),
    ScrollBar,
    Slider(Action),
}

impl<P: Page> OpenPage<P> {
    pub fn boxed(page: P) -> Box<dyn AnyPage> {
        Box::new(Self {
            page,
            placement: None,
            focus: None,
            ring: None,
            hover: None,
            scroll: 0.0,
            drag: None,
            marks: Default::default(),
        })
    }

    fn placed(&mut self, context: &Context) -> Rc<Placement<P::Action>> {
        self.placement.take_if(|(frame, _)| *frame != context.frame);
        let page = &self.page;
        let (_, placement) = self.placement.get_or_insert_with(|| {
            let draw =
                |number, area, layer: &mut Layer| page.draw_board(number, area, layer, context);
            (context.frame, Rc::new(Placement::new(page.content(context), context, draw)))
        });
        self.scroll = self.scroll.clamp(0.0, placement.overflow());
        Rc::clone(placement)
    }

    fn focused(&mut self, context: &Context) -> Option<P::Action> {
        let controls = self.placed(context).controls(0.0);
        let ring = self.ring.filter(|_| context.appearance.keyboard.pad.is_some());
        let find = |wanted| controls.iter().find(|control| Some(control.0) == wanted);
        let found = find(ring).or_else(|| find(self.page.focus(context).or(self.focus)));
        found.or(controls.first()).map(|control| control.0)
    }

    fn point_at(&mut self, action: P::Action) {
        if self.page.point_at(action) {
            self.invalidate();
        }
    }

    fn move_focus(&mut self, action: P::Action) {
        self.focus = Some(action);
        self.point_at(action);
    }

    fn scroll_to_focus(&mut self, context: &Context) {
        let placement = self.placed(context);
        let place = self.focused(context).and_then(|action| placement.find(action, 0.0));
        let Some(ControlPlace { area, window, .. }) = place else { return };
        if window == placement.window() {
            let least = area.bottom() + SURROUNDINGS - window.bottom();
            let most = area.y - SURROUNDINGS - window.y;
            self.scroll = self.scroll.max(least).min(most);
        }
    }

    fn respond(&mut self, response: Response) -> Option<Request> {
        if !matches!(response, Response::Ignored) {
            self.invalidate();
        }
        if let Response::Ask(request) = response { Some(request) } else { None }
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Option<Request> {
        let placement = self.placed(context);
        if let Gesture::Wheel(turn) = gesture
            && placement.overflow() > 0.0
        {
            self.scroll += SCROLL_STEP * turn as f32;
            self.hover = None;
            return None;
        }
        let before = self.focused(context);
        let response = match self.page.gesture(gesture, context) {
            Response::Ignored => self.usual_gesture(gesture, &placement, context),
            response => response,
        };
        let request = self.respond(response);
        if self.focused(context) != before {
            self.scroll_to_focus(context);
        }
        request
    }

    fn usual_gesture(
        &mut self,
        gesture: Gesture,
        placement: &Placement<P::Action>,
        context: &Context,
    ) -> Response {
        let Some(focus) = self.focused(context) else { return Response::Ignored };
        let screenful = placement.window().height - SCROLL_STEP;
        match (gesture.code(), gesture.direction()) {
            _ if gesture.confirms() => return self.page.press(focus, context),
            (Some(Code::PageUp), _) => self.scroll -= screenful,
            (Some(Code::PageDown), _) => self.scroll += screenful,
            (Some(Code::Home), _) => self.scroll = 0.0,
            (Some(Code::End), _) => self.scroll = placement.overflow(),
            (Some(Code::Tab), _) => {
                let actions: Vec<_> = placement.controls(0.0).iter().map(|one| one.0).collect();
                let place = actions.iter().position(|&action| action == focus).unwrap_or(0);
                self.move_focus(actions[(place + 1) % actions.len()]);
            }
            (_, Some(direction)) => {
                let is_reading = direction.0 == 0 && !placement.body_has_controls();
                match placement.neighbour(focus, direction) {
                    Some(next) if !is_reading || placement.overflow() == 0.0 => {
                        self.move_focus(next);
                    }
                    _ => self.scroll += SCROLL_STEP * direction.1 as f32,
                }
            }
            _ => {}
        }
        Response::Ignored
    }

    fn pointer_down(&mut self, at: Point, placement: &Placement<P::Action>) {
        let control = placement.control_at(at, self.scroll);
        self.drag = Some(match control {
            Some((action, place)) if self.page.slide(action, along(place.area, at)) => {
                self.invalidate();
                Drag::Slider(action)
            }
            None if placement.scroll_strip().contains(at) => Drag::ScrollBar,
            control => Drag::Undecided { from: at, on: control.map(|control| control.0) },
        });
        self.pointer_move(at, placement);
    }

    fn pointer_move(&mut self, at: Point, placement: &Placement<P::Action>) {
        let window = placement.window();
        match self.drag {
            None => {
                let hover = placement.control_at(at, self.scroll).map(|control| control.0);
                if let Some(action) = hover.filter(|_| hover != self.hover) {
                    self.point_at(action);
                }
                self.hover = hover;
            }
            Some(Drag::Undecided { from, .. }) => {
                if (at.1 - from.1).abs() > SLOP
                    && window.contains(from)
                    && placement.overflow() > 0.0
                {
                    self.drag = Some(Drag::Body(self.scroll + from.1));
                    self.hover = None;
                    self.pointer_move(at, placement);
                }
            }
            Some(Drag::Body(depth)) => self.scroll = depth - at.1,
            Some(Drag::ScrollBar) => {
                // The middle of the thumb follows the pointer.
                let whole = window.height + placement.overflow();
                self.scroll = (at.1 - window.y) / window.height * whole - window.height / 2.0;
            }
            Some(Drag::Slider(action)) => {
                if let Some(place) = placement.find(action, self.scroll) {
                    self.page.slide(action, along(place.area, at));
                    self.invalidate();
                }
            }
        }
    }

    fn pointer_up(&mut self, at: Point, context: &Context) -> Option<Request> {
        let Drag::Undecided { on: Some(action), .. } = self.drag.take()? else { return None };
        self.placed(context).control_at(at, self.scroll).filter(|control| control.0 == action)?;
        self.move_focus(action);
        let response = self.page.press(action, context);
        self.respond(response)
    }
}

/// How far across an area a point is, from 0 to 1.
fn along(area: Area, (x, _): Point) -> f32 {
    ((x - area.x) / area.width).clamp(0.0, 1.0)
}

impl<P: Page> AnyPage for OpenPage<P> {
    fn kind(&self) -> Kind {
        P::KIND
    }

    fn takes(&self, key: PcKey) -> bool {
        self.page.takes(key)
    }

    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        self.page.cartridge()
    }

    fn is_reading(&self) -> bool {
        self.page.is_reading()
    }

    fn is_moving(&self) -> bool {
        self.page.is_moving()
    }

    fn awaits_a_button(&self) -> bool {
        self.page.awaits_a_button()
    }

    fn move_ring(&mut self, direction: (isize, isize), context: &Context) {
        let placement = self.placed(context);
        let is_reading =
            direction.0 == 0 && !placement.body_has_controls() && placement.overflow() > 0.0;
        let next = self.focused(context).and_then(|focus| placement.neighbour(focus, direction));
        match next.filter(|_| !is_reading) {
            Some(next) => {
                self.ring = Some(next);
                self.move_focus(next);
                self.scroll_to_focus(context);
            }
            None => self.scroll += SCROLL_STEP * direction.1 as f32,
        }
    }

    fn press_ring(&mut self, context: &Context) -> Option<Request> {
        let action = self.focused(context)?;
        self.ring = Some(action);
        self.move_focus(action);
        let response = self.page.press(action, context);
        self.respond(response)
    }

    #[cfg(test)]
    fn ring(&mut self, context: &Context) -> Option<Area> {
        let action = self.focused(context)?;
        Some(self.placed(context).find(action, self.scroll)?.area)
    }

    fn refresh(&mut self, context: &Context) {
        self.page.refresh(context);
        self.hover = None;
        self.drag = None;
        self.invalidate();
    }

    fn poll(&mut self, context: &Context) -> Option<Request> {
        let response = self.page.poll(context);
        self.respond(response)
    }

    fn tick(&mut self) {
        if self.page.tick() {
            self.invalidate();
        }
    }

    fn handle(&mut self, event: Event, context: &Context) -> Option<Request> {
        if self.drag.is_none() && self.page.handle_in_scene(event, context) {
            return None;
        }
        let placement = self.placed(context);
        match event {
            Event::PointerDown(at) => self.pointer_down(at, &placement),
            Event::PointerMove(at) => self.pointer_move(at, &placement),
            Event::PointerUp(at) => return self.pointer_up(at, context),
            Event::Scroll { by: (_, down), .. } => self.scroll += down,
            Event::FocusLost | Event::Pinch { .. } => self.drag = None,
            _ => return self.gesture(Gesture::of(event)?, context),
        }
        None
    }

    fn invalidate(&mut self) {
        self.placement = None;
    }

    fn layers(&mut self, context: &Context) -> Vec<Placed> {
        let placement = self.placed(context);
        // A phone has no keys to move the focus with, and its browser rings what a keyboard is on.
        let is_marked =
            !context.abilities().only_visit || context.appearance.keyboard.pad.is_some();
        let places = [self.focused(context), self.hover]
            .map(|action| placement.find(action.filter(|_| is_marked)?, self.scroll));
        let is_on_paper = matches!(placement.ground, Ground::Paper | Ground::Card);
        let is_dark = is_on_paper && context.appearance.is_dark;
        let mut layers = self.page.scene(context);
        layers.extend(placement.layers(self.scroll));

        // The marks on the body are clipped with it, so they have a layer of their own.
        for (memo, is_body) in self.marks.iter_mut().zip([true, false]) {
            let [focus, hover] = places.each_ref().map(|place| {
                let place = place.as_ref()?;
                ((place.window == placement.window()) == is_body).then_some(place.area)
            });
            let thumb = placement.thumb(self.scroll).filter(|_| !is_body);
            let edge = placement.cut_edge(self.scroll).filter(|_| !is_body);
            let marks = memo.get(
                Marks { focus, hover, thumb, edge, is_on_paper, is_dark },
                |layer, marks| {
                    marks.draw(layer);
                },
            );
            let clip = is_body.then(|| Placement::<P::Action>::clip(placement.window()));
            layers.push(Placed { clip, ..marks });
        }
        layers
    }

    fn has_status_line(&mut self, context: &Context) -> bool {
        self.placed(context).ground != Ground::WholeFrame
    }

    fn controls(&mut self, context: &Context) -> Vec<ControlPlace> {
        let controls = self.placed(context).controls(self.scroll).into_iter();
        let with_text =
            |(action, place)| ControlPlace { text: self.page.text_of(action, context), ..place };
        controls.map(with_text).collect()
    }

    fn enter_text(&mut self, label: &str, text: &str, context: &Context) -> Option<Request> {
        let mut controls = self.placed(context).controls(self.scroll).into_iter();
        let (action, _) = controls.find(|(_, place)| place.label == label)?;
        let response = self.page.enter_text(action, text);
        self.respond(response)
    }

    fn status(&self, context: &Context) -> String {
        self.page.status(context)
    }

    #[cfg(test)]
    fn faults(&mut self, context: &Context) -> Vec<String> {
        self.placed(context).faults()
    }
}
