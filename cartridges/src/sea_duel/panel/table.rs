//! The chart table, put together for each phase.

use fathom_machine::sheet::{Area, Pane};
use fathom_machine::{Sheet, Viewer};

use super::{Bridge, Sight, chart, keys, prompt, set_up_sheet, sidebar};
use crate::duel::Phase;
use crate::ink;
use crate::sea_duel::rules::{Both, Event, Fleet, Incident, Shot, Vessel, View};

/// The game as this handset is showing it, which during a battle is behind the match.
pub(super) struct Moment {
    pub view: View,
    /// The battle being ordered or fought, from 1.
    pub number: u32,
    /// How many battles have been shown to their end.
    pub logged: usize,
    /// Where the vessels began the turn.
    pub start: Fleet,
    /// What has happened, or is planned, since.
    pub incidents: Vec<Incident>,
    /// The squares that the last shot has covered, while it is on its way.
    pub flight: Option<usize>,
    pub score: Both<u8>,
}

impl Moment {
    pub fn now(bridge: &Bridge, sight: Sight) -> Option<Self> {
        let view = sight.view(Viewer::Public)?;
        let mut moment = Self {
            number: view.battles + u32::from(view.ending.is_none()),
            logged: view.battles as usize,
            start: view.fleet,
            incidents: Vec::new(),
            flight: None,
            score: view.score,
            view,
        };
        match bridge.flow.phase() {
            Phase::Orders(draft) => moment.incidents = draft.rehearsal().incidents(),
            Phase::PlayingOut(Event::Battle(battle)) => {
                let stage = bridge.stage()?;
                moment.incidents = battle.incidents();
                moment.incidents.truncate(stage.begun);
                // A hit counts when it lands.
                let landed = moment.incidents.iter().rev().nth(stage.flight.is_some().into());
                moment.score = landed.map_or(battle.score, |incident| incident.score);
                moment.start = battle.fleet;
                moment.flight = stage.flight;
                moment.number = moment.view.battles;
                moment.logged -= usize::from(!stage.scoring);
            }
            _ => {}
        }
        Some(moment)
    }

    pub fn fleet(&self) -> Fleet {
        self.incidents.last().map_or(self.start, |incident| incident.fleet)
    }

    pub fn shot(&self) -> Option<Shot> {
        self.incidents.last()?.shot
    }
}

pub(super) fn sheet(bridge: &Bridge, sight: Sight) -> Sheet {
    let Some(moment) = Moment::now(bridge, sight) else { return set_up_sheet::sheet(sight) };
    let mut sheet = Sheet::new(prompt::prompt(bridge, &moment, sight));
    let mut page = Pane::new("page", (0.0, 0.0));
    if let Some(vessel) = bridge.flow.handing_over_to().map(Vessel::of) {
        hand_over(&mut page, vessel);
        sheet.highlights.push(keys::GO);
        sheet.panes = vec![page, chart::portrait(vessel, (Sheet::WIDTH / 2.0, 170.0), 56.0)];
        return sheet;
    }
    page.text((8.0, 20.0), format!("Battle {}", moment.number), ink::TITLE);
    let terms = moment.view.terms;
    if terms.on_points || terms.limit < moment.number + 20 {
        page.text((488.0, 22.0), format!("of {} at most", terms.limit), ink::NOTE.right());
    }
    let mut sea = chart::sea();
    match bridge.flow.phase() {
        Phase::Orders(draft) => {
            chart::orders(&mut sea, &moment, draft);
            chart::key(&mut page, draft);
        }
        Phase::PlayingOut(_) => chart::battle(&mut sea, &moment),
        _ => chart::fleet(&mut sea, moment.fleet()),
    }
    if bridge.flow.is_over(sight) {
        result(&mut page, &moment);
        sheet.highlights.push(keys::GO);
    }
    sheet.panes = vec![sea, page, sidebar::pane(bridge, &moment, sight)];
    sheet
}

fn hand_over(page: &mut Pane, vessel: Vessel) {
    let middle = Sheet::WIDTH / 2.0;
    page.text((middle, 264.0), format!("Over to the {vessel}"), ink::TITLE.centred());
    let advice =
        format!("The {}'s orders are sealed. Its captain should look away now.", vessel.enemy());
    page.text((middle, 298.0), advice, ink::BODY.centred());
    ink::main_button(
        page,
        "go",
        Area::around((middle, 360.0), 240.0, 44.0),
        &format!("GO: I am the {vessel}"),
    );
}

/// A card over whichever third of the chart is furthest from the vessels.
fn result(page: &mut Pane, moment: &Moment) {
    let Some(ending) = moment.view.ending else { return };
    let fleet = moment.fleet();
    let clearance = |&(row, _): &(i32, f32)| {
        Vessel::BOTH.map(|vessel| fleet[vessel].centre.y.abs_diff(row)).into_iter().min()
    };
    let y = [(7, 282.0), (2, 110.0), (13, 454.0)]
        .into_iter()
        .max_by_key(clearance)
        .map_or(0.0, |third| third.1);
    ink::card(page, Area::around((248.0, y), 340.0, 120.0), true);
    page.text((248.0, y - 35.0), prompt::verdict(ending), ink::TITLE.centred());
    page.text((248.0, y - 8.0), prompt::reason(ending, &moment.view), ink::BODY.centred());
    ink::main_button(page, "go", Area::around((248.0, y + 30.0), 190.0, 36.0), "GO: a new game");
}
