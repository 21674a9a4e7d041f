//! The chart table, put together for each phase.

use fathom_kit::table::{News, Part, Table};
use fathom_kit::{Button, column, drawing, row};
use fathom_machine::{Seat, Sheet};

use super::art::{self, INKS};
use super::chart::{Chart, Marking};
use super::command::Command;
use super::draft::Draft;
use super::outlook::Outlook;
use super::turns::Volley;
use super::{
    Bridge, Sight, battle, controls, forecast, legend, players, prompt, reports, shipyard, starmap,
};
use crate::crayon_box::{CHART, CrayonBox};
use crate::duel::{Phase, tables};
use crate::ink;
use crate::starfleet::archive::PastTurn;
use crate::starfleet::rules::{Action, Battle, Class, Empire, View};

pub fn sheet(bridge: &Bridge, view: &View, sight: Sight) -> Sheet {
    let Some(outlook) = &Outlook::new(sight, view) else { return Sheet::default() };
    let volley = bridge.flow.still().copied();
    let mut table = match (volley, bridge.flow.phase()) {
        (Some(volley), _) => battles(outlook, volley),
        (_, Phase::Orders(draft)) => orders(bridge, outlook, draft),
        (_, &Phase::HandOver(seat)) => hand_over(bridge, outlook, seat),
        (_, Phase::Final) => ending(outlook),
        _ => waiting(bridge, outlook),
    };
    if volley.is_none() {
        if let Some(log) = reports::log(outlook) {
            table.section("Log", log);
        }
        if let Some(turn) = outlook.paper().turn.and_then(|turn| outlook.archive.turn(turn)) {
            look_back(&mut table, outlook, turn);
        }
    }
    // Tapes may name these panes.
    table.unseen_panes.push("sidebar");
    table.on(outlook.paper())
}

fn orders<'a>(bridge: &'a Bridge, outlook: &Outlook, draft: &'a Draft) -> Table<'a> {
    let paper = outlook.paper();
    let notes = bridge.notes.of(draft.side);
    let mut chart = own_chart(outlook, &draft.empire, draft.side, &draft.orders);
    chart.ships[draft.side].clone_from(&draft.empire.ships);
    chart.marks.extend(draft.going().iter().map(|ship| (ship.at, Marking::InHand)));
    let is_in_the_yard = draft.yard.is_some() && !controls::shows_shipyard(paper);
    let preview = match notes.tool {
        None if !is_in_the_yard => forecast::preview(outlook, draft, &mut chart),
        _ => None,
    };
    let main = if is_in_the_yard && notes.tool.is_none() {
        shipyard::in_place_of_the_map(draft)
    } else {
        starmap::to_play_on(chart, notes, Some(draft), paper)
    };

    let mut table = outlook.present_table(main);
    let (instruction, command) = prompt::orders(outlook, draft);
    // The classic paper has no place for a preview but its prompt.
    table.instruction = match &preview {
        Some(preview) if paper.is_classic && draft.in_hand.is_some() => preview.words.clone(),
        Some(preview) if paper.is_classic => format!("{} {instruction}", preview.words),
        _ => instruction,
    };
    table.preview = preview;
    table.highlights.extend(command.and_then(Command::key));
    if let Some(refusal) = &bridge.flow.refusal {
        table.news.truncate(outlook.room_for_news() - 1);
        table.news.push(News::bad(refusal.to_string()));
    }
    table.controls = Some(controls::orders(draft, paper));
    table.unseen_regions = controls::regions(draft);
    add_own_parts(&mut table, outlook, &draft.empire, draft.side, notes);
    table
}

fn waiting<'a>(bridge: &'a Bridge, outlook: &Outlook) -> Table<'a> {
    let awaited = tables::waiting_for(outlook.sight).unwrap_or("Stand by.".into());
    let recall = recall_button(bridge, outlook);
    let Some((empire, side)) = outlook.view.empire.as_ref().zip(outlook.view.side) else {
        let main = match prompt::fate(outlook) {
            Some(fate) => {
                tables::card(None, "You are out", &format!("{fate} The others fight on."))
            }
            None => {
                tables::card(None, "Orders are being given", "Only battles are for all to see.")
            }
        };
        let mut table = outlook.present_table(main);
        table.instruction = awaited;
        table.controls = recall;
        table.section("Players", players::list(outlook));
        return table;
    };
    let notes = bridge.notes.of(side);
    let given = outlook.archive.latest_empire().map(|start| empire.orders_since(start));
    let mut chart = own_chart(outlook, empire, side, &given.unwrap_or_default());
    let preview = outlook.inspect(&mut chart, Some(empire));
    let mut table = outlook.present_table(starmap::to_play_on(chart, notes, None, outlook.paper()));
    table.instruction = format!("Your orders are given. {awaited}");
    table.preview = preview;
    let buttons = recall.map(Part::grow).into_iter().chain([CrayonBox::notes_button()]);
    table.controls = Some(row(buttons).gap(4.0));
    add_own_parts(&mut table, outlook, empire, side, notes);
    table
}

fn own_chart(outlook: &Outlook, empire: &Empire, side: usize, orders: &[Action]) -> Chart {
    let mut chart = Chart::known(empire, side);
    if let Some(turn) = outlook.last_turn() {
        chart.show_turn(turn);
    }
    chart.show_orders(orders);
    chart
}

/// What goes with a player's own chart. Crayons that are out take the place of the controls.
fn add_own_parts(
    table: &mut Table,
    outlook: &Outlook,
    empire: &Empire,
    side: usize,
    notes: &CrayonBox,
) {
    table.status = Some(players::treasury(outlook, empire, side));
    if let Some(tools) = notes.tools() {
        table.controls = Some(tools);
        table.instruction = "Draw on the starmap. Only you see your notes.".into();
    }
    table.section("Key", legend::starmap(outlook, false));
    table.section("Players", players::list(outlook));
    table.unseen_regions.extend(CrayonBox::regions());
    table.unseen_panes.push(CHART);
}

fn recall_button(bridge: &Bridge, outlook: &Outlook) -> Option<Part> {
    let Seat(side) = bridge.seat_to_recall(outlook.sight)?;
    let whose = outlook.names.possessive(side);
    let button = Button::new("Take back GO").detail(format!("Change {whose} orders"));
    Some(button.on_press(Action::Recall.to_string()))
}

fn hand_over<'a>(bridge: &Bridge, outlook: &Outlook, Seat(side): Seat) -> Table<'a> {
    let name = outlook.names.name(side);
    let flagship = drawing(move |pane, area| {
        art::ship(pane, area.centre(), Class::Battleship, area.width / 2.0, INKS[side]);
    });
    let picture = flagship.width(120.0).height(90.0);
    let main =
        tables::card(Some(picture), &format!("Over to {name}"), "The others should look away now.");
    let mut table = outlook.present_table(main);
    table.instruction = ink::hand_over_prompt(name, "GO");
    table.highlights.extend(Command::Go.key());
    let accept = Button::main(format!("GO: I am {name}")).on_press("go".into());
    table.controls =
        Some(column([accept].into_iter().chain(recall_button(bridge, outlook))).gap(4.0));
    table.section("Players", players::list(outlook));
    table
}

/// It has no list of players and no log, which would tell of a fall before its battle is shown.
fn battles<'a>(outlook: &Outlook, volley: Volley) -> Table<'a> {
    let all = &outlook.view.last_turn.battles;
    let turn = outlook.view.turn - 1;
    let mut table = match all.get(volley.index) {
        Some(battle) => battle_table(outlook, battle, volley.shows_losses),
        None => outlook.table("Battle", tables::card(None, "", "")),
    };
    table.instruction =
        format!("Turn {turn}, battle {} of {}. GO skips ahead.", volley.index + 1, all.len());
    table.controls = Some(Button::main("GO: skip the battles").on_press("go".into()));
    table.unseen_panes.push("battle");
    table
}

pub fn battle_table<'a>(outlook: &Outlook, battle: &Battle, shows_losses: bool) -> Table<'a> {
    let title = battle.at.map_or("A distant battle".into(), |at| format!("Battle at {at}"));
    let main = battle::scene(battle, shows_losses, &outlook.names, outlook.view.costs);
    let mut table = outlook.table(title, main);
    table.news = battle::commentary(battle, shows_losses, &outlook.names);
    table.section("Key", legend::battle(outlook));
    table
}

fn ending<'a>(outlook: &Outlook) -> Table<'a> {
    let mut table = galaxy_table(outlook, "Game over", outlook.last_turn());
    let reason = prompt::reason(outlook);
    table.news.extend(prompt::fate(outlook).filter(|fate| *fate != reason).map(News::bad));
    tables::show_ending(&mut table, outlook.sight, |side| outlook.names.name(side).into(), &reason);
    let verdict = tables::verdict(outlook.sight, |side| outlook.names.name(side).into());
    table.instruction = format!("{}. Press GO for a new game.", verdict.unwrap_or_default());
    table.highlights.extend(Command::Go.key());
    table.unseen_regions.push("go".into());
    table.unseen_panes.push(CHART);
    table
}

/// The whole galaxy, once nothing is secret, with the battles of the turn that left it so.
pub fn galaxy_table<'a>(outlook: &Outlook, title: &str, turn: Option<PastTurn>) -> Table<'a> {
    let mut chart = outlook.view.galaxy.as_ref().map(Chart::revealed).unwrap_or_default();
    if let Some(turn) = turn {
        chart.show_turn(PastTurn { side: None, ..turn });
    }
    chart.viewer = outlook.view.side;
    let preview = outlook.inspect(&mut chart, None);
    let mut table = outlook.table(title, starmap::to_read(chart));
    table.preview = preview;
    table.section("Empires", players::list(outlook));
    table.section("Key", legend::starmap(outlook, true));
    table
}

/// Puts a turn of the log on the board, as the viewer knew it then.
fn look_back(table: &mut Table, outlook: &Outlook, turn: PastTurn) {
    table.title = format!("After turn {}", turn.number);
    table.news = outlook.news(turn);
    table.preview = None;
    table.main = match turn.after.or(turn.before).zip(turn.side) {
        Some((empire, side)) => {
            let mut chart = Chart::known(empire, side);
            chart.show_turn(turn);
            table.preview = outlook.inspect(&mut chart, None);
            starmap::to_read(chart)
        }
        None => {
            tables::card(None, &format!("Turn {}", turn.number), &reports::in_full(outlook, turn))
        }
    };
}
