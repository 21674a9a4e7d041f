//! What the panel keeps in a save: each crew's papers.

use fathom_machine::{Entry, FileFault, Ledger, Viewer};

use super::command::Order;
use super::post::Task;
use super::{ControlRoom, Sight};
use crate::captain_sonar::rules::{SIDES, System};
use crate::captain_sonar::side_of;

const LONGEST_PAUSE: u64 = 600;

fn orders() -> impl Iterator<Item = (Order, &'static str)> {
    let systems = System::ALL.into_iter().map(|system| (Order::Use(system), system.name()));
    systems.chain([(Order::Detonate, "detonate")])
}

/// The sides that people at this handset are aboard.
fn sides(sight: Sight<'_>) -> impl Iterator<Item = usize> {
    (0..2).filter(move |&side| sight.seats().iter().any(|seat| side_of(seat) == side))
}

pub fn write(room: &ControlRoom, sight: Sight, ledger: &mut Ledger) {
    ledger.put("pause", room.flow.pause());
    ledger.put("shows-us", room.shows_us);
    for side in sides(sight) {
        let papers = &room.papers[side];
        let mut part = Ledger::default();
        // A turn that is waiting for the Captain has to wait again once it is loaded.
        let has_the_handset =
            matches!(room.flow.viewer(), Viewer::Seat(seat) if side_of(seat) == side);
        let is_waiting = has_the_handset && matches!(room.settled, Some((Task::Systems, _)));
        let called_for = room.order.filter(|_| is_waiting).or(papers.called_for);
        if let Some((_, name)) = orders().find(|&(order, _)| Some(order) == called_for) {
            part.put("called-for", name);
        }
        part.put_list("offered", papers.offered.map(|offered| offered && !is_waiting));
        part.put_list("used", papers.used);
        papers.transparency.save(&mut part);
        papers.crayon_box.save(&mut part);
        ledger.put_part(&SIDES[side].to_lowercase(), part);
    }
}

pub fn read(saved: &Ledger, sight: Sight) -> Result<ControlRoom, FileFault> {
    let mut room = ControlRoom::new(sight);
    room.flow.set_pause(saved.need("pause")?.number(0..=LONGEST_PAUSE)?);
    room.shows_us = saved.need("shows-us")?.word()?;
    for side in sides(sight) {
        let papers = &mut room.papers[side];
        let part = saved.part(&SIDES[side].to_lowercase());
        papers.called_for =
            part.find("called-for").map(|mut entry| entry.one_of(orders())).transpose()?;
        papers.offered = for_each_system(part.need("offered")?)?;
        papers.used = for_each_system(part.need("used")?)?;
        papers.transparency.load(&part)?;
        papers.crayon_box.load(&part)?;
    }
    room.flow.hand_over_after_load(sight);
    if room.hand_over().is_some() {
        room.stop_aiming();
    }
    Ok(room)
}

fn for_each_system(mut entry: Entry) -> Result<[bool; 5], FileFault> {
    entry.list(Entry::word)?.try_into().map_err(|_| entry.fault("there are five systems"))
}
