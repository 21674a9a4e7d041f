//! The Log Book on the chart table.

use fathom_kit::table::{Board, Main, News, Part, Preview, Table, is_small};
use fathom_kit::{Button, column, drawing, log_row};
use fathom_machine::sheet::{Ruler, Stylus};
use fathom_machine::{Colour, Seat, Sheet, Viewer};

use super::chart::{self, Chart};
use super::command::{self, Command};
use super::draft::{Draft, Stage};
use super::marks::{self, COLOURS, Spot};
use super::report::Narrator;
use super::scene::{Beat, Happening, Scene};
use super::{LogBook, Sight, controls, legend, preview, prompt, status};
use crate::compass::Heading;
use crate::crayon_box::{CHART, CrayonBox};
use crate::dots::Dot;
use crate::duel::{Phase, tables};
use crate::ink;
use crate::trackangel::rules::{SIDES, View};

/// The colour of the cartridge.
const COLOUR: Colour = Colour::hex(0x4a3d7a);
/// The side of the picture on a hand-over's card, in points.
const PORTRAIT: f32 = 96.0;

/// One moment on one handset, and all that its table is drawn from.
struct Moment<'a> {
    book: &'a LogBook,
    view: &'a View,
    sight: Sight<'a>,
    narrator: Narrator<'a>,
    /// The side whose secrets may be shown.
    side: Option<usize>,
    /// How many rounds the log holds. One that is being played out is not among them.
    logged: usize,
    /// The round that has been chosen in the log.
    recalled: Option<usize>,
}

pub fn sheet(book: &LogBook, view: &View, sight: Sight) -> Sheet {
    let side = book.side(sight);
    let logged = match (book.flow.phase(), book.flow.still()) {
        (Phase::PlayingOut(_) | Phase::Review, Some(beat)) => {
            beat.round + usize::from(beat.is_last)
        }
        _ => view.log.len(),
    };
    let logged = logged.min(view.log.len());
    let is_covered = book.flow.handing_over_to().is_some();
    let recalled = sight.paper().turn.filter(|&round| round < logged && !is_covered);
    let narrator = Narrator::new(view, sight, side);
    Moment { book, view, sight, narrator, side, logged, recalled }.table().on(sight.paper())
}

impl<'a> Moment<'a> {
    fn table(&self) -> Table<'a> {
        let paper = self.sight.paper();
        let phase = self.book.flow.phase();
        let mut chart = self.chart();
        let instruction = self.instruction();
        let preview = self.preview(&mut chart, &instruction);
        let is_between_rounds = self.recalled.is_none() && self.is_between_rounds();
        let status = status::boats(&self.narrator, &chart.present, is_between_rounds, paper);
        let main = match phase {
            Phase::HandOver(Seat(side)) => self.hand_over_card(*side),
            _ => Main::Board(self.board(chart)),
        };
        let goal = ["One hit sinks the enemy", "Two hits sink the enemy"];
        let goal = goal[usize::from(self.view.hits_to_sink > 1)];

        let mut table = Table::new(COLOUR, self.title(), goal, main);
        table.status = Some(status);
        table.news = self.news();
        table.instruction = instruction;
        table.preview = preview;
        table.controls = self.controls();
        table.unseen_regions = self.regions_for_tapes();
        table.unseen_panes = vec![CHART];
        if !matches!(phase, Phase::HandOver(_)) {
            table.section("Key", self.legend());
            if self.logged > 0 {
                table.section("Log Book", self.log());
            }
        }
        if matches!(phase, Phase::Final) {
            let why = self.narrator.reason_for_result();
            let name = |side| self.narrator.name(side).into();
            tables::show_ending(&mut table, self.sight, name, &why);
        }
        if let Some(round) = self.recalled {
            table.news = self.narrator.news_of_round(round);
            // A phone needs the room for that news and the way back.
            table.controls = table.controls.filter(|_| !is_small(paper));
        }
        if matches!(phase, Phase::HandOver(_) | Phase::Final) {
            table.highlights.push(command::GO);
        }
        table
    }

    fn is_between_rounds(&self) -> bool {
        matches!(self.book.flow.phase(), Phase::Orders(_) | Phase::Waiting | Phase::HandOver(_))
    }

    /// Whether a beat is the last of the whole game.
    fn is_the_end(&self, beat: &Beat) -> bool {
        self.view.outcome().is_some() && beat.round + 1 == self.view.log.len() && beat.is_last
    }

    fn crayon_box(&self) -> Option<&'a CrayonBox> {
        self.side.map(|side| &self.book.crayon_boxes[side])
    }

    fn is_taking_notes(&self) -> bool {
        self.is_between_rounds() && self.crayon_box().is_some_and(|notes| notes.tool.is_some())
    }

    fn title(&self) -> String {
        let is_final = matches!(self.book.flow.phase(), Phase::Final);
        let beat = self.book.flow.still().filter(|beat| !(is_final && self.is_the_end(beat)));
        let round = self.recalled.or(beat.map(|beat| beat.round));
        let title = match round.unwrap_or(self.view.log.len()) {
            _ if is_final && round.is_none() => "Game over".into(),
            0 => "The start".into(),
            round if self.recalled.is_some() => format!("After round {round}"),
            round if is_final => format!("Replay of round {round}"),
            round => format!("Round {round} of {}", self.view.limit),
        };
        match self.book.seconds_left(self.sight) {
            Some(seconds) => format!("{title} ({seconds} s left)"),
            None => title,
        }
    }

    fn instruction(&self) -> String {
        if self.is_taking_notes() {
            "Draw on the board. Press Done to play on.".into()
        } else {
            prompt::instruction(self.book, &self.narrator, self.sight)
        }
    }

    /// With nothing pointed at, orders that end in danger keep their warning up.
    fn preview(&self, chart: &mut Chart<'a>, instruction: &str) -> Option<Preview> {
        let draft = chart.draft?;
        let paper = self.sight.paper();
        let is_in_danger = paper.pointed.is_none() && draft.ends_in_danger(self.view);
        preview::show(chart, draft, self.view, paper)
            .or_else(|| is_in_danger.then(|| Preview::warning(instruction)))
    }

    fn news(&self) -> Vec<News> {
        let flow = &self.book.flow;
        let mut news = match flow.still() {
            Some(beat) => self.news_of_beat(beat),
            None if !self.is_between_rounds() => Vec::new(),
            None => match self.view.log.len().checked_sub(1) {
                Some(last) => self.narrator.news_of_round(last),
                None => vec![self.welcome()],
            },
        };
        news.extend(flow.refusal.as_ref().map(|refusal| News::bad(refusal.to_string())));
        news
    }

    fn news_of_beat(&self, beat: &Beat) -> Vec<News> {
        let mut news = self.narrator.news_of_beat(beat);
        let reason = self.narrator.reason_for_result();
        match self.book.flow.phase() {
            // The result's own reason stands beside the replay, and is not said twice.
            Phase::Final => {
                news = news
                    .pop()
                    .filter(|piece| !reason.ends_with(&piece.words))
                    .into_iter()
                    .collect();
            }
            Phase::Review if self.is_the_end(beat) => {
                let verdict = tables::verdict(self.sight, |side| self.narrator.name(side).into());
                let is_told = news.iter().any(|piece| reason.ends_with(&piece.words));
                let why = if is_told { "" } else { &reason };
                let words = format!("{}. {why}", verdict.unwrap_or_default());
                news.push(News::plain(words.trim_end()));
            }
            _ => {}
        }
        news
    }

    fn welcome(&self) -> News {
        let choosing = self.book.flow.draft().filter(|draft| draft.stage == Stage::Square);
        let rival = choosing.map(|draft| self.sight.options().player(Seat(1 - draft.side)));
        let caution = rival.map_or("", ink::cursor_caution);
        News::plain(format!("Each boat starts unseen in its three home ranks.{caution}"))
    }

    fn chart(&self) -> Chart<'a> {
        let view = self.view;
        if let Some(round) = self.recalled {
            return Chart { present: Scene::after_round(view, round), ..Chart::default() };
        }
        let mut chart = Chart { present: self.book.scene(view), ..Chart::default() };
        if let Some(beat @ Beat { happening: Happening::Hits(side), .. }) = self.book.flow.still() {
            let word = if beat.scene.is_sunk[1 - side] { "SUNK" } else { "HIT" };
            chart.explosion = beat.place().map(|at| (at, word));
        }
        if !self.is_between_rounds() {
            return chart;
        }
        chart.past = view.log.len().checked_sub(1).map(|last| Scene::after_round(view, last));
        chart.draft = self.book.flow.draft().filter(|_| !self.is_taking_notes());
        if let Some(side) = self.side {
            let is_shaded = self.book.is_shaded && view.boat(1 - side).is_none();
            let beliefs = self.sight.tracker(Viewer::Public).filter(|_| is_shaded);
            chart.shading = beliefs.map(|beliefs| (1 - side, &beliefs.of[1 - side][..]));
            if let Some(sealed) = view.sealed[side] {
                chart.present = Scene::preview(view, &Draft::new(view, side).with_order(sealed));
            }
        }
        chart
    }

    fn board(&self, chart: Chart<'a>) -> Board<'a> {
        let squares = self.view.board;
        let crayon_box = self.crayon_box();
        let own_boat = self.side.and_then(|side| chart.present.boats[side].last());
        let action = self.book.flow.still().and_then(Beat::place);
        let focus = action.or(own_boat.map(|boat| boat.at));
        // An old round on the board would hide what a tap did to the orders.
        let writable = self.recalled.is_none().then(|| chart::extent(squares));
        let mut board = Board::new(CHART, chart::extent(squares), move |pane| {
            pane.writable = writable;
            pane.ruler = chart.draft.map(|_| Ruler::new("{square}", (0, 0)));
            chart::label_edges(pane, squares);
            chart.draw(pane, squares);
            if let Some(crayon_box) = crayon_box {
                crayon_box.crayons.draw(pane);
            }
        });
        board.is_y_up = true;
        board.margin = (chart::MARGIN, chart::MARGIN);
        board.focus = focus.map(Dot::point);
        board.stylus = crayon_box.map_or(Stylus::Previews, |notes| notes.stylus(Stylus::Previews));
        board
    }

    fn hand_over_card(&self, side: usize) -> Main<'a> {
        let boat = drawing(move |pane, area| {
            let spot = Spot { at: area.centre(), size: area.width };
            marks::boat(pane, spot, Heading::E, COLOURS[side]);
        });
        let headline = format!("Over to {}", self.narrator.name(side));
        let words = format!("The board stays covered for {}'s captain.", SIDES[side]);
        tables::card(Some(boat.width(PORTRAIT).height(PORTRAIT / 2.0)), &headline, &words)
    }

    fn controls(&self) -> Option<Part> {
        if self.is_taking_notes() {
            return self.crayon_box()?.tools();
        }
        match self.book.flow.phase() {
            Phase::Orders(draft) => {
                let paper = self.sight.paper();
                Some(controls::for_orders(draft, self.view, self.book.is_shaded, paper))
            }
            Phase::HandOver(Seat(side)) => {
                let label = format!("GO: I am {}", self.narrator.name(*side));
                Some(controls::apart_from_go(Button::main(label), Command::Go))
            }
            Phase::PlayingOut(_) => {
                Some(controls::apart_from_go(Button::new("Skip"), Command::Skip))
            }
            Phase::Waiting => self.crayon_box().map(|_| CrayonBox::notes_button()),
            _ => None,
        }
    }

    fn regions_for_tapes(&self) -> Vec<String> {
        let mut names = match self.book.flow.phase() {
            Phase::Orders(draft) => controls::regions_for_tapes(draft, self.view),
            Phase::HandOver(_) | Phase::Final => vec![Command::Go.region()],
            _ => Vec::new(),
        };
        if self.side.is_some() {
            names.extend(CrayonBox::regions());
        }
        names
    }

    fn legend(&self) -> Part {
        match self.side {
            Some(side) if self.view.log.is_empty() => legend::of_the_start(side),
            side => legend::of_the_hunt(side),
        }
    }

    /// The latest round first.
    fn log(&self) -> Part {
        let paper = self.sight.paper();
        let row =
            |round: usize| log_row(paper, round, round.to_string(), self.narrator.log_entry(round));
        column((0..self.logged).rev().map(row)).gap(3.0)
    }
}
