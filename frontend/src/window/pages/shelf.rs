//! The shelf of cartridges, with the games that can be continued and the results so far.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use fathom_machine::sheet::{Area, Paint, TextStyle};
use fathom_machine::{CartridgeSpec, Colour, Shelf};
use fathom_tools::Error;

use super::art::{self, CARTRIDGE_SIZE, HEADING, PAPER};
use super::buttons::{self, Button, Focus};
use super::join::JoinPage;
use super::set_up::SetUpPage;
use super::{Context, Gesture, LinkWish, Page, SavesPage, SettingsPage, Wish, stepped};
use crate::link::Hosted;
use crate::look::theme;
use crate::paint::Layer;
use crate::storage::{Answer, Home, Place, Results, Tally};
use crate::window::session::Session;

const IN_VIEW: usize = 5;
const PITCH: f32 = 208.0;
const PLANK: Area = Area::new(18.0, 470.0, 1064.0, 16.0);
/// The middle of the band below the plank that tells of the chosen cartridge.
const BAND: f32 = 572.0;

#[derive(Default)]
pub(in crate::window) struct ShelfPage {
    shelf: Shelf,
    chosen: usize,
    /// For each cartridge.
    unfinished: Vec<Option<Unfinished>>,
    results: Results,
    focus: Focus<Action>,
    reading: Answer<Stored>,
}

/// What the shelf shows from the disk.
struct Stored {
    /// For each cartridge.
    unfinished: Vec<Option<Unfinished>>,
    results: Results,
    troubles: Vec<Error>,
}

impl Stored {
    fn read(shelf: &Shelf, home: &Home) -> Self {
        let listing = home.saves().list(Place::Unfinished);
        let mut troubles = Vec::new();
        let look = |spec: &Arc<CartridgeSpec>| {
            let (path, save) = listing.to_continue(spec, |error| troubles.push(error))?;
            Some(Unfinished::Saved { path, date: save.date, is_linked: Hosted::is_in(&save) })
        };
        let unfinished = shelf.cartridges().iter().map(look).collect();
        let results = Results::read(&home.results()).map_err(|error| troubles.push(error));
        Self { unfinished, results: results.unwrap_or_default(), troubles }
    }
}

#[derive(Clone)]
enum Unfinished {
    /// It waits behind the shelf.
    Waiting,
    Saved {
        path: PathBuf,
        date: u32,
        is_linked: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    New(usize),
    Continue(usize),
    Saves,
    Join,
    Leave,
    Settings,
    Back,
    More,
}

impl ShelfPage {
    fn in_view(&self) -> Range<usize> {
        let first = self.chosen / IN_VIEW * IN_VIEW;
        first..(first + IN_VIEW).min(self.shelf.cartridges().len())
    }

    fn place(&self, index: usize) -> Area {
        let (in_view, (width, height)) = (self.in_view(), CARTRIDGE_SIZE);
        let from_middle = (index - in_view.start) as f32 - (in_view.len() - 1) as f32 / 2.0;
        Area::around(
            (PAPER.centre().0 + from_middle * PITCH, PLANK.y - height / 2.0),
            width,
            height,
        )
    }

    fn choose(&mut self, index: usize, continues: bool) {
        let continues = continues && self.unfinished.get(index).is_some_and(Option::is_some);
        (self.chosen, self.focus.0) =
            (index, Some(if continues { Action::Continue(index) } else { Action::New(index) }));
    }

    fn buttons(&self, context: &Context) -> Vec<Button<Action>> {
        let mut buttons: Vec<_> = self
            .in_view()
            .map(|index| Button::new(Action::New(index), self.place(index), ""))
            .collect();
        for index in self.in_view().filter(|&index| self.unfinished[index].is_some()) {
            let area = Area { y: PLANK.bottom() + 8.0, height: 44.0, ..self.place(index) };
            buttons.push(Button::new(Action::Continue(index), area, ""));
        }
        let (all, is_linked) =
            (self.shelf.cartridges().len(), context.session.is_some_and(Session::is_linked));
        let more =
            if self.in_view().end < all { "More cartridges →" } else { "← The first five" };
        let foot = [
            context.session.map(|_| (Action::Back, "Esc: back to the game")),
            Some((Action::Saves, "Saved games")),
            Some(if is_linked {
                (Action::Leave, "Leave the linked game")
            } else {
                (Action::Join, "Join a linked game")
            }),
            Some((Action::Settings, "Settings")),
            (all > IN_VIEW).then_some((Action::More, more)),
        ];
        let foot: Vec<_> = foot.into_iter().flatten().collect();
        for (index, &(action, label)) in foot.iter().enumerate() {
            let x = PAPER.centre().0 + PITCH * (index as f32 - (foot.len() - 1) as f32 / 2.0);
            buttons.push(Button::new(action, Area::around((x, 629.0), 192.0, 38.0), label));
        }
        buttons
    }

    fn continue_button(layer: &mut Layer, area: Area, unfinished: &Unfinished, is_focused: bool) {
        let when = match unfinished {
            Unfinished::Waiting => "the game that is on".into(),
            Unfinished::Saved { date, .. } => art::date(*date),
        };
        let is_linked = matches!(unfinished, Unfinished::Saved { is_linked: true, .. });
        let label = if is_linked { "Continue, as host" } else { "Continue" };
        buttons::face(layer, area, is_focused);
        layer.text((area.centre().0, area.y + 14.0), label, HEADING.centred());
        layer.text(
            (area.centre().0, area.y + 31.0),
            &when,
            TextStyle::new(11.5, theme::INK).centred(),
        );
    }

    /// The chosen cartridge's results, or until it has some, what to do.
    fn band(&self, layer: &mut Layer, spec: &CartridgeSpec) {
        let tallies: Vec<Tally> =
            (1..=10).map(|level| self.results.against(&spec.name, level)).collect();
        let style = TextStyle::new(13.0, theme::PEWTER);
        if tallies.iter().all(|tally| *tally == Tally::default()) {
            let advice =
                "For a new game, click a cartridge, or choose it with the arrows and press Enter.";
            layer.text(
                (PAPER.centre().0, BAND),
                advice,
                TextStyle::new(15.0, theme::SILVER).centred(),
            );
            return;
        }
        let title = format!("{}, at level", spec.title);
        layer.text(
            (238.0, BAND - 11.0),
            &title,
            crate::paint::text::fitted(&title, style.right(), 210.0),
        );
        layer.text((238.0, BAND + 11.0), "won, drawn, lost", style.right());
        for (level, tally @ [won, drawn, lost]) in (1_u8..).zip(tallies) {
            let (x, ink) = (
                214.0 + 76.0 * f32::from(level),
                if won > 0 { theme::AMBER } else { theme::SILVER },
            );
            let words = if tally == Tally::default() {
                "–".into()
            } else {
                format!("{won}, {drawn}, {lost}")
            };
            layer.text((x, BAND - 11.0), &level.to_string(), style.centred());
            layer.text(
                (x, BAND + 11.0),
                &words,
                crate::paint::text::fitted(&words, style.coloured(ink).bold().centred(), 70.0),
            );
        }
    }
}

impl Page for ShelfPage {
    fn handle(&mut self, gesture: Gesture, context: &Context) -> Option<Wish> {
        let all = self.shelf.cartridges().len();
        let step = match (gesture, gesture.arrow(), self.focus.0) {
            (Gesture::Scroll(turn), ..) => turn,
            (_, Some((across, _)), Some(Action::New(_) | Action::Continue(_))) => across,
            _ => 0,
        };
        if step != 0 {
            self.choose(
                stepped(self.chosen, step, all),
                matches!(self.focus.0, Some(Action::Continue(_))),
            );
            return None;
        }
        let pressed = self.focus.handle(gesture, &self.buttons(context));
        if let Some(Action::New(index) | Action::Continue(index)) = self.focus.0 {
            self.chosen = index;
        }
        Some(match pressed? {
            Action::New(_) => Wish::open(SetUpPage::new(self.cartridge()?, context)),
            Action::Continue(index) => match self.unfinished[index].clone()? {
                Unfinished::Waiting => Wish::Back,
                Unfinished::Saved { path, .. } => Wish::Load(self.cartridge()?, path),
            },
            Action::Saves => Wish::open(SavesPage::new(self.cartridge()?)),
            Action::Join => Wish::open(JoinPage::default()),
            Action::Leave => Wish::Link(LinkWish::Leave),
            Action::Settings => Wish::open(SettingsPage::default()),
            Action::Back => Wish::Back,
            Action::More => {
                self.chosen = self.in_view().end % all;
                return None;
            }
        })
    }

    fn draw(&self, layer: &mut Layer, context: &Context) {
        let middle = PAPER.centre().0;
        layer.text(
            (middle, 38.0),
            "F A T H O M",
            TextStyle::new(34.0, theme::PAPER).bold().centred(),
        );
        layer.text(
            (middle, 74.0),
            "Duels of hidden information",
            TextStyle::new(15.0, theme::PEWTER).centred(),
        );
        layer.fill(PLANK, 4.0, Colour::hex(0x5d4630));
        layer.fill(Area { height: 6.0, ..PLANK }, 3.0, Colour::hex(0x86663f));
        for index in self.in_view() {
            let place =
                self.place(index).shifted(0.0, if index == self.chosen { -12.0 } else { 0.0 });
            if self.focus.0 == Some(Action::New(index)) {
                layer.rectangle(place.grown(5.0), 23.0, Paint::stroke(theme::AMBER, 2.5));
            }
            art::cartridge(layer, (place.x, place.y), &self.shelf.cartridges()[index]);
        }
        let buttons = self.buttons(context);
        self.focus.draw(layer, &buttons);
        for Button { action, area, .. } in buttons {
            if let Action::Continue(index) = action
                && let Some(unfinished) = &self.unfinished[index]
            {
                Self::continue_button(layer, area, unfinished, self.focus.0 == Some(action));
            }
        }
        if let Some(spec) = self.cartridge() {
            self.band(layer, &spec);
        }
    }

    fn refresh(&mut self, context: &Context) {
        self.shelf = context.shelf.clone();
        self.unfinished.resize(self.shelf.cartridges().len(), None);
        let shelf = context.shelf.clone();
        let home = context.home.clone();
        self.reading = context.home.disk().ask(move || Stored::read(&shelf, &home));
    }

    fn is_reading(&self) -> bool {
        self.reading.is_awaited()
    }

    /// It opens on the game that is on, or else the one that was played last.
    fn receive(&mut self, context: &Context) -> Option<Vec<Error>> {
        let Stored { unfinished, results, troubles } = self.reading.take()?;
        self.unfinished = unfinished;
        self.results = results;
        let is_on = |spec: &Arc<CartridgeSpec>| {
            context.session.is_some_and(|on| on.spec().name == spec.name)
        };
        let playing = self.shelf.cartridges().iter().position(is_on);
        let is_waiting = |session: &Session| match session {
            Session::Visiting(..) => !session.outputs().is_over,
            _ => session.game().is_some_and(crate::play::Game::is_unfinished),
        };
        if let Some(index) = playing.filter(|_| context.session.is_some_and(is_waiting)) {
            self.unfinished[index] = Some(Unfinished::Waiting);
        }
        if self.focus.0.is_none() {
            let dated = self.unfinished.iter().enumerate().filter_map(|(index, game)| match game {
                Some(Unfinished::Saved { date, .. }) => Some((date, index)),
                _ => None,
            });
            self.choose(
                playing.or(dated.max().map(|(_, index)| index)).unwrap_or(0),
                playing.is_none(),
            );
        } else if let Some(Action::Continue(index)) = self.focus.0 {
            self.choose(index, true);
        }
        Some(troubles)
    }

    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        self.shelf.cartridges().get(self.chosen).cloned()
    }
}
