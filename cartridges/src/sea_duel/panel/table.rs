//! The chart table, put together for each phase.

use fathom_kit::palette::CASE;
use fathom_kit::table::{Board, Main, News, Table};
use fathom_kit::{Button, drawing};
use fathom_machine::sheet::{Pane, Point};
use fathom_machine::{Seat, Sheet, Viewer};

use super::advice::{self, Go};
use super::draft::Draft;
use super::keys::{self, Command};
use super::moment::{Action, Moment};
use super::report::{Reporter, ordinal};
use super::symbols::{COLOUR, Spot};
use super::{Bridge, Sight, chart, controls, plan, set_up_sheet, sidebar};
use crate::duel::{Phase, tables};
use crate::sea_duel::SEA;
use crate::sea_duel::rules::{Axis, Battle, Both, HITS_TO_WIN, Vessel};

/// The title counts the battles once fewer than this are left.
const FEW_BATTLES: u32 = 20;

pub(super) fn sheet(bridge: &Bridge, sight: Sight) -> Sheet {
    let Some(moment) = Moment::now(bridge, sight) else { return set_up_sheet::sheet(sight) };
    let mut table = match (bridge.flow.phase(), &moment.action) {
        (Phase::HandOver(seat), _) => {
            return hand_over(Vessel::of(*seat), &moment, sight).on(sight.paper());
        }
        (Phase::Orders(draft), _) => orders(draft, &moment, sight),
        (_, Some(action)) => battle(action, &moment, sight),
        (Phase::Final, _) => ending(&moment, sight),
        _ => waiting(&moment, sight),
    };
    table.unseen_panes = vec![SEA, "sidebar"];
    finish(table, bridge.flow.draft().map(|draft| draft.vessel), &moment, sight)
}

/// A table with the title, the goal and the score.
pub(super) fn begin<'a>(main: Main<'a>, moment: &Moment, sight: Sight) -> Table<'a> {
    let terms = moment.view.terms;
    let title = if terms.on_points || terms.limit < moment.number + FEW_BATTLES {
        format!("Battle {} of {}", moment.number, terms.limit)
    } else {
        format!("Battle {}", moment.number)
    };
    let is_outlasted = |vessel: Vessel| sight.own_side() == Some(vessel.enemy().seat().0);
    let goal = if terms.on_points {
        format!("{HITS_TO_WIN} hits win, or the most at the end")
    } else if terms.unlimited.is_some_and(is_outlasted) {
        format!("Score {HITS_TO_WIN} hits before your ammo is gone")
    } else {
        format!("The first to {HITS_TO_WIN} hits wins")
    };
    let mut table = Table::new(CASE, title, goal, main);
    table.status = Some(sidebar::score(moment.score, sight));
    table
}

/// Adds the legend and the log, and puts the battle that is chosen there on the board.
pub(super) fn finish(
    mut table: Table,
    planner: Option<Vessel>,
    moment: &Moment,
    sight: Sight,
) -> Sheet {
    let paper = sight.paper();
    let reporter = Reporter::new(sight);
    let chosen =
        paper.turn.and_then(|number| Some((number, logged_battle(number, moment, sight)?)));
    let planner = planner.filter(|_| chosen.is_none());
    if let Some((number, battle)) = chosen {
        let action = Action::whole(battle);
        let sunk = moment.sunk().filter(|_| number == moment.logged);
        table.title = format!("Past battle {number}");
        table.news = reporter.news(battle);
        table.main = sea(focus(&action), move |pane| chart::battle(pane, &action, sunk));
    }
    let is_between_battles =
        chosen.is_none() && moment.action.is_none() && moment.view.ending.is_none();
    let has_traces = is_between_battles && moment.logged > 0;
    let marks = sidebar::Marks { planner, has_traces, has_wreck: moment.sunk().is_some() };
    table.section("Key", sidebar::legend(marks));
    if let Some(book) = sight.tracker(Viewer::Public) {
        table.section("Log", sidebar::log(book, moment.logged, reporter, paper));
    }
    table.on(paper)
}

/// A table with a battle on its board, and the commentary as its news.
pub(super) fn showing<'a>(action: &'a Action, moment: &Moment, sight: Sight) -> Table<'a> {
    let sunk = moment.sunk();
    let main = sea(focus(action), move |pane| chart::battle(pane, action, sunk));
    let mut table = begin(main, moment, sight);
    table.news = Reporter::new(sight).commentary(action);

    table
}

fn orders<'a>(draft: &'a Draft, moment: &Moment, sight: Sight) -> Table<'a> {
    let paper = sight.paper();
    let go = Go::of(draft, sight);
    let pointed = paper.pointed_region().and_then(Command::from_region);
    let last = last_battle(moment, sight).map(Action::whole);
    let main = sea(draft.fleet()[draft.vessel].centre.point(), move |pane| {
        plan::draw(pane, draft, last.as_ref(), pointed.and_then(Command::order));
    });

    let mut table = begin(main, moment, sight);

    table.colour = COLOUR[draft.vessel];
    table.news = news_before(advice::notice(draft), moment, sight);
    table.instruction = advice::instruction(draft, go);
    table.preview =
        pointed.and_then(|command| advice::preview(draft, command, go, moment.view.terms));
    table.controls = Some(controls::for_draft(draft, go, paper));
    table.unseen_regions = plan::regions(draft);
    table
}

fn battle<'a>(action: &'a Action, moment: &Moment, sight: Sight) -> Table<'a> {
    let mut table = showing(action, moment, sight);
    if table.news.is_empty() {
        table.news.push(News::plain("Battle stations! Both turns play out together."));
    }
    table.instruction = if action.is_finished {
        format!("The hits stand at ship {}, sub {}.", moment.score.ship, moment.score.sub)
    } else {
        let segment = action.current().map_or(0, |incident| incident.segment);
        format!("Watch the {} segment. GO skips to the end.", ordinal(segment))
    };
    let why_not = action.is_finished.then_some("The battle is over.");
    let shown = Both::from_fn(|vessel| action.orders_shown(vessel));
    let skip = Button::new("Skip").unless(why_not, "skip".into());
    table.controls =
        Some(controls::for_battle(shown, action, |_| String::new(), Some(skip), sight.paper()));
    table
}

/// A captain who has a handset to themselves sees the orders that they have sealed.
fn waiting<'a>(moment: &Moment, sight: Sight) -> Table<'a> {
    let fleet = moment.view.fleet;
    let sealed = sight.sole_seat().and_then(|seat| {
        let vessel = Vessel::of(seat);
        Some((vessel, sight.view(Viewer::Seat(seat))?.programs[vessel]?))
    });
    let mut rehearsal = Battle { fleet, score: moment.score, orders: Both::default() };
    if let Some((vessel, program)) = sealed {
        rehearsal.orders[vessel] = program.orders;
    }
    let last = last_battle(moment, sight).map(Action::whole);
    let main = sea(fleet.ship.centre.point(), move |pane| {
        if let Some(last) = &last {
            chart::traces(pane, last);
        }
        plan::orders(pane, &rehearsal, None);
        chart::fleet(pane, rehearsal.aftermath().0, None);
    });

    let mut table = begin(main, moment, sight);
    table.news = news_before(sealed.map(|_| News::plain("Your orders are sealed.")), moment, sight);
    table.instruction = tables::waiting_for(sight).unwrap_or_else(|| "Stand by.".into());
    table.controls = sealed.map(|(vessel, program)| {
        let left = controls::supplies(program.supplies);
        controls::for_sealed(vessel, program.orders, &left, sight.paper())
    });
    table
}

fn ending<'a>(moment: &Moment, sight: Sight) -> Table<'a> {
    let reporter = Reporter::new(sight);
    let last = last_battle(moment, sight);
    let action = last.map(Action::whole);
    let sunk = moment.sunk();
    let main = sea(moment.view.fleet[sunk.unwrap_or(Vessel::Ship)].centre.point(), move |pane| {
        if let Some(action) = &action {
            chart::battle(pane, action, sunk);
        }
    });

    let mut table = begin(main, moment, sight);
    table.title = "Game over".into();
    table.news.extend(last.map(|battle| News::plain(reporter.summary(battle))));
    let side_name = |side| format!("The {}", Vessel::of(Seat(side)));
    let why = reporter.reason(&moment.view).unwrap_or_default();
    tables::show_ending(&mut table, sight, side_name, &why);
    let verdict = tables::verdict(sight, side_name).unwrap_or_default();
    table.instruction = format!("{verdict}. Play again, or press GO for the set-up.");
    table.highlights.push(keys::GO);
    table.unseen_regions.push("go".into());
    table
}

fn hand_over<'a>(vessel: Vessel, moment: &Moment, sight: Sight) -> Table<'a> {
    const PORTRAIT_SQUARE: Both<f32> = Both { ship: 56.0, sub: 100.0 };
    let portrait = drawing(move |pane, area| {
        let mut spot = Spot::sized(pane, area.centre(), PORTRAIT_SQUARE[vessel]);
        spot.vessel(vessel, Axis::EastWest, u8::MAX);
    });
    let name = sight.name(vessel.seat());
    let rival = sight.name(vessel.enemy().seat());
    let words = format!("{rival}, look away while the {vessel}'s orders are written.");
    let main =
        tables::card(Some(portrait.width(180.0).height(100.0)), &format!("Over to {name}"), &words);

    let mut table = begin(main, moment, sight);
    table.colour = COLOUR[vessel];
    if !sight.awaited().contains(vessel.enemy().seat()) {
        table.news.push(News::plain(format!("The {}'s orders are sealed.", vessel.enemy())));
    }
    table.instruction =
        format!("Hand the machine to the {vessel}, who presses GO when nobody else is looking.");
    table.controls =
        Some(Button::main(format!("I am the {vessel}")).aside("GO").on_press("go".into()));
    table.highlights.push(keys::GO);
    table.unseen_panes.push("portrait");
    table
}

/// How the last battle went. It shrinks to one line to make room for a later piece of news.
fn news_before(later: Option<News>, moment: &Moment, sight: Sight) -> Vec<News> {
    let reporter = Reporter::new(sight);
    match (last_battle(moment, sight), later) {
        (Some(battle), Some(later)) => vec![News::plain(reporter.summary(battle)), later],
        (Some(battle), None) => reporter.news(battle),
        (None, Some(later)) => vec![later],
        (None, None) => vec![News::plain("Moves come first, so aim at where the enemy will be.")],
    }
}

fn sea<'a>(focus: Point, draw: impl FnOnce(&mut Pane) + 'a) -> Main<'a> {
    let mut board = Board::new(SEA, chart::EXTENT, |pane| {
        chart::sea(pane);
        draw(pane);
    });
    board.focus = Some(focus);
    Main::Board(board)
}

/// The target of the shot on show, or else the water between the vessels.
fn focus(action: &Action) -> Point {
    let fleet = action.fleet();
    match action.current().and_then(|incident| incident.shot) {
        Some(shot) => fleet[shot.by.enemy()].centre.point(),
        None => chart::block(fleet.ship.centre, fleet.sub.centre).centre(),
    }
}

fn last_battle<'a>(moment: &Moment, sight: Sight<'a>) -> Option<&'a Battle> {
    logged_battle(moment.logged, moment, sight)
}

/// By its number, from 1. A battle that is still being shown is not in the log yet.
fn logged_battle<'a>(number: usize, moment: &Moment, sight: Sight<'a>) -> Option<&'a Battle> {
    let index = number.checked_sub(1).filter(|&index| index < moment.logged)?;
    Some(sight.tracker(Viewer::Public)?.battles.get(index)?)
}
