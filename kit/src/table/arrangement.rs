//! Where each part of a table goes on a paper.

use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Pane, Paper, Stylus, TextStyle};

use super::coaching;
use super::scrolling::scrolling;
use super::{Main, News, Part, Preview, Table};
use crate::palette::{AMBER, BODY, CARD, HEADING, INK, NOTE, RED, RULE, TITLE, ink_on};
use crate::{Button, board, column, row, space, text};

/// The numbers of the places that are filled once the rest has been laid out.
const MAIN: usize = 0;
const SECTIONS: usize = 1;
const INSTRUCTION: usize = 2;

/// A paper that is narrower or shorter than this has no column beside its board.
const LEAST_WIDE: (f32, f32) = (580.0, 480.0);
/// The paper of a phone that is at least this tall has height to spare.
const TALL_PHONE: f32 = 760.0;
/// The share of a wide paper that the column takes, and the least and most points that may be.
const SIDE_SHARE: f32 = 0.34;
const SIDE_WIDTHS: (f32, f32) = (236.0, 340.0);
/// The news and the instruction keep room for this much, so that the board seldom moves.
const NEWS_HEIGHT: f32 = 42.0;
const INSTRUCTION_HEIGHT: f32 = 46.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Wide,
    /// A phone that is held upright.
    Tall,
    /// A phone on its side.
    Flat,
}

impl Shape {
    pub fn of(paper: &Paper) -> Self {
        if paper.width >= LEAST_WIDE.0
            && paper.height >= LEAST_WIDE.1
            && paper.width > 0.8 * paper.height
        {
            Self::Wide
        } else if paper.width > 1.3 * paper.height {
            Self::Flat
        } else {
            Self::Tall
        }
    }

    fn padding(self) -> f32 {
        if self == Self::Wide { 12.0 } else { 6.0 }
    }

    fn gap(self) -> f32 {
        if self == Self::Wide { 8.0 } else { 5.0 }
    }
}

pub(super) fn side_width(paper: &Paper) -> f32 {
    let shape = Shape::of(paper);
    let inside = paper.width - 2.0 * shape.padding();
    match shape {
        Shape::Wide => (inside * SIDE_SHARE).clamp(SIDE_WIDTHS.0, SIDE_WIDTHS.1).floor(),
        Shape::Flat => (inside - paper.height).max(inside / 2.0).floor(),
        Shape::Tall => inside,
    }
}

pub(super) fn panes(table: Table, paper: &Paper) -> Vec<Pane> {
    let shape = Shape::of(paper);
    let Table {
        title,
        goal,
        status,
        mut news,
        instruction,
        preview,
        main,
        controls,
        sections,
        colour,
        ..
    } = table;
    let shows_sections = shape == Shape::Wide || (paper.shows_details && !sections.is_empty());
    let shows_main = shape == Shape::Wide || !shows_sections;
    let toggle =
        (shape != Shape::Wide && !sections.is_empty()).then(|| details_button(shows_sections));
    // On a short phone, a coach's card takes the place of the header and the news.
    let card = paper.coaching.as_deref().map(coaching::card);
    let is_crowded = card.is_some() && shape != Shape::Wide;
    let shows_header = !is_crowded || shows_sections || paper.height >= TALL_PHONE;
    let header = shows_header.then(|| header(&title, &goal, toggle, shape));
    // A short table has room for only the latest pieces.
    let pieces = match shape {
        _ if card.is_some() => 1,
        Shape::Wide => 3,
        _ => 2 + usize::from(paper.height >= TALL_PHONE),
    };
    news.drain(..news.len().saturating_sub(pieces));
    let has_news =
        !is_crowded || (paper.height >= TALL_PHONE && !news.is_empty()) || paper.turn.is_some();
    let news = has_news.then(|| news_banner(news, paper));
    let instruction_place = (!paper.is_classic).then(|| instruction_place(&instruction, shape));
    let middle = board(if shows_main { MAIN } else { SECTIONS }).grow();

    let stands_aside =
        shape != Shape::Tall && paper.coaching.as_ref().is_some_and(|card| card.stands_aside);
    let (card, card_aside) = if stands_aside { (None, card) } else { (card, None) };

    let stack = |parts: Vec<Option<Part>>| column(parts.into_iter().flatten()).gap(shape.gap());
    let page = match shape {
        Shape::Wide => row([
            stack(vec![header, card, news, Some(middle), instruction_place]).grow(),
            stack(vec![card_aside, status, controls, Some(board(SECTIONS).grow())])
                .gap(10.0)
                .width(side_width(paper)),
        ])
        .gap(shape.padding()),
        Shape::Flat => {
            let news = Some(column(news).stretch());
            let side = vec![card_aside, header, status, news, instruction_place, controls];
            row([stack(vec![card, Some(middle)]).grow(), stack(side).width(side_width(paper))])
                .gap(shape.padding())
        }
        Shape::Tall => {
            stack(vec![card, header, status, news, Some(middle), instruction_place, controls])
        }
    };
    let page = page.padding(shape.padding(), shape.padding());
    let layout = page.for_touch(paper.is_touch).lay_out(paper.width, paper.height);

    let mut panes = Vec::new();
    if let Some(window) = layout.board(MAIN) {
        match main {
            Main::Board(board) => {
                panes.push(board.into_pane(window, paper));
                panes.extend((paper.zoom > 1.0).then(|| zoom_buttons(window, paper)));
            }
            Main::Panel(panel) => panes.push(scrolling("panel", panel, window, paper)),
        }
    }
    if let Some(window) = layout.board(SECTIONS) {
        let sections = column(sections.into_iter().map(section)).gap(12.0);
        panes.push(scrolling("details", sections, window, paper));
    }
    let place = layout.board(INSTRUCTION);
    panes.push(layout.into_pane("page", (0.0, 0.0)));
    if let Some(place) = place {
        let preview = preview_to_show(preview, panes.first(), paper);
        panes.push(instruction_pane(instruction, preview, colour, place, paper));
    }
    if let Some(coaching) = &paper.coaching {
        coaching::draw_cues(coaching, &mut panes);
    }
    panes
}

/// The game's own preview, or else the words of what is pointed at. `main` is the pane in the middle.
fn preview_to_show(own: Option<Preview>, main: Option<&Pane>, paper: &Paper) -> Option<Preview> {
    let Some(pointed) = &paper.pointed else { return own };
    let mut preview = own.or_else(|| match (&*pointed.words, &pointed.region) {
        ("", _) => None,
        (words, Some(_)) => Some(Preview::of(words)),
        (words, None) => Some(Preview::note(words)),
    })?;
    let awaits_a_second_tap = main.is_some_and(|board| {
        let takes_a_tap = pointed.region.is_some() || board.writable.is_some();
        takes_a_tap && board.window.and_then(|window| window.stylus) == Some(Stylus::Previews)
    });
    if paper.is_touch && preview.is_action && pointed.square.is_some() && awaits_a_second_tap {
        preview.words.push_str(" Tap again to confirm.");
    }
    Some(preview)
}

fn details_button(shows_details: bool) -> Part {
    let label = if shows_details { "Board" } else { "Key, log" };
    Button::new(label).small().on_press("view-details".into()).width(74.0)
}

fn header(title: &str, goal: &str, toggle: Option<Part>, shape: Shape) -> Part {
    if shape == Shape::Wide {
        return row([text(title, TITLE).stretch(), text(goal, BODY)]).wrapping().aligned().gap(6.0);
    }
    let words = column([text(title, TextStyle::new(16.0, INK).bold()), text(goal, NOTE)]);
    row([words.grow()].into_iter().chain(toggle)).aligned().gap(6.0)
}

/// While a turn of the log is on the board, the way back to the present is beside its news.
fn news_banner(news: Vec<News>, paper: &Paper) -> Part {
    let is_empty = news.is_empty();
    let piece = |News { words, colour }| {
        row([space().width(4.0).filled(colour, 2.0), text(words, BODY).grow()]).gap(7.0)
    };
    let mut parts = vec![column(news.into_iter().map(piece)).gap(2.0).centred().grow()];
    parts.extend(
        paper.turn.map(|_| Button::main("Now").small().on_press("view-now".into()).width(52.0)),
    );
    let banner = row(parts).aligned().gap(6.0).padding(6.0, 2.0).min_height(NEWS_HEIGHT);
    if is_empty { banner } else { banner.filled(CARD, 8.0) }
}

fn instruction_box(words: &str, ground: Colour, ink: Colour, shape: Shape) -> Part {
    let style = TextStyle::new(if shape == Shape::Wide { 14.0 } else { 13.0 }, ink);
    row([text(words, style).grow()])
        .aligned()
        .padding(10.0, 3.0)
        .min_height(INSTRUCTION_HEIGHT)
        .filled(ground, 9.0)
}

/// An empty place as tall as the instruction. A preview is drawn there too, and must not move the
/// board under the pointer, so it has no say in the layout.
fn instruction_place(instruction: &str, shape: Shape) -> Part {
    instruction_box(instruction, INK, INK, shape).into_place(INSTRUCTION)
}

fn instruction_pane(
    instruction: String,
    preview: Option<Preview>,
    colour: Colour,
    place: Area,
    paper: &Paper,
) -> Pane {
    let shape = Shape::of(paper);
    let (words, ground, ink) = match preview {
        Some(Preview { words, is_warning: true, .. }) => (words, RED, ink_on(RED)),
        Some(Preview { words, is_warning: false, .. }) => (words, AMBER, INK),
        None => (instruction, colour, ink_on(colour)),
    };
    let layout = instruction_box(&words, ground, ink, shape).lay_out(place.width, place.height);
    // Words that need more room grow away from what is pointed at, as far as the paper allows.
    let is_about_a_button = paper.pointed.as_ref().is_some_and(|pointed| pointed.square.is_none());
    let foot = if is_about_a_button { place.bottom() } else { paper.height };
    let top = place.y.min(foot - layout.area.height);
    layout.into_pane("instruction", (place.x, top))
}

fn section((heading, body): (String, Part)) -> Part {
    column([text(heading, HEADING), space().height(1.0).filled(RULE, 0.0), body]).gap(4.0)
}

fn zoom_buttons(window: Area, paper: &Paper) -> Pane {
    let whole = Button::new("Whole").small().on_press("view-whole".to_owned());
    let follow =
        Button::new("Follow").small().chosen(paper.follows).on_press("view-follow".to_owned());
    let buttons = row([space().grow(), follow, whole]).gap(4.0).padding(4.0, 4.0);
    let layout = buttons.for_touch(paper.is_touch).lay_out(window.width, 0.0);
    // They stand at the foot, clear of the labels along a board's top.
    let top = window.bottom() - layout.area.height;
    layout.into_pane("zoom", (window.x, top))
}
