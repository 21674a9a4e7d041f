//! What a captain is told while writing orders: what to do next, and what an order would do.

use fathom_kit::table::{News, Preview};

use super::Sight;
use super::draft::Draft;
use super::keys::Command;
use super::plan;
use super::report::ordinal;
use crate::compass::Direction;
use crate::sea_duel::rules::{Order, Terms, Vessel};

/// What the next GO does.
#[derive(Clone, Copy)]
pub(super) enum Go {
    EndsSegment,
    StartsBattle,
    /// Another person has yet to finish.
    SealsOrders,
}

impl Go {
    pub fn of(draft: &Draft, sight: Sight) -> Self {
        let is_no_bar =
            |seat| seat == draft.vessel.seat() || sight.options().player(seat).is_computer();
        match draft.program.segment {
            0 => Self::EndsSegment,
            _ if sight.awaited().iter().all(is_no_bar) => Self::StartsBattle,
            _ => Self::SealsOrders,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::EndsSegment => "End 1st segment",
            Self::StartsBattle => "Start the battle",
            Self::SealsOrders => "Seal my orders",
        }
    }

    fn purpose(self) -> &'static str {
        match self {
            Self::EndsSegment => "end it",
            Self::StartsBattle => "start the battle",
            Self::SealsOrders => "seal your orders",
        }
    }
}

pub(super) fn instruction(draft: &Draft, go: Go) -> String {
    if draft.overlooked {
        return "Sub, look away. Ship: move up to twice, then fire up to twice.".into();
    }
    let segment = draft.program.orders[draft.program.segment];
    let can_move = draft.fits(Order::Move(Direction::North));
    let can_fire = draft.fits(Order::Fire(Direction::North));
    let go = format!("GO to {}", go.purpose());
    let next = match (can_move, can_fire) {
        (true, true) if segment.moves[0].is_none() => {
            format!("move up to twice, fire up to twice, then {go}")
        }
        (true, true) => format!("move again, fire, or {go}"),
        (true, false) => format!("no ammo is left. Move, or {go}"),
        (false, true) if segment.shots[0].is_some() => format!("fire again, or {go}"),
        (false, true) => format!("fire where the {} will be, or {go}", draft.vessel.enemy()),
        (false, false) => format!("press {go}"),
    };
    format!("{}, {} segment: {next}.", draft.vessel.title(), ordinal(draft.program.segment))
}

/// What the last key did that its presser may not have meant.
pub(super) fn notice(draft: &Draft) -> Option<News> {
    if let Some(refusal) = &draft.refusal {
        return Some(News::bad(refusal.to_string()));
    }
    let kind = if matches!(draft.overflow?, Order::Move(_)) { "move" } else { "shot" };
    Some(News::bad(format!("That {kind} did not fit the 1st segment, so it has begun the 2nd.")))
}

pub(super) fn preview(draft: &Draft, command: Command, go: Go, terms: Terms) -> Option<Preview> {
    match command {
        Command::Order(order) if draft.why_not(order).is_some() => None,
        Command::Order(Order::Move(direction)) => Some(preview_move(draft, direction)),
        Command::Order(Order::Fire(direction)) => Some(preview_shot(draft, direction, terms)),
        Command::Order(Order::Go) => Some(Preview::of(match go {
            Go::EndsSegment => "End the 1st segment and go on to the 2nd. You can undo this.",
            Go::StartsBattle => "Play both turns out. Your orders cannot be changed after this.",
            Go::SealsOrders => "Seal your orders. They cannot be changed after this.",
        })),
        Command::Undo => Some(Preview::of(match draft.keys().pop()? {
            Order::Go => "Go back to the 1st segment.".into(),
            order => format!("Take back \"{}\".", plan::label(order)),
        })),
        Command::Clear => Some(Preview::of("Take back both segments, at no cost.")),
        _ => None,
    }
}

fn preview_move(draft: &Draft, direction: Direction) -> Preview {
    let vessel = draft.vessel;
    let enemy = vessel.enemy();
    let from = draft.fleet()[vessel];
    let to = vessel.moved(from, direction);
    if to.centre == from.centre {
        let result = if to == from { "goes nowhere" } else { "only turns the hull" };
        return Preview::warning(format!("The edge is in the way: this burns fuel and {result}."));
    }
    if draft.supplies_shown().is_some_and(|left| left.fuel == 1) {
        return Preview::warning(format!(
            "Move {direction} on your last fuel, and never move again."
        ));
    }
    let can = if draft.enemy_reach().threatens(to) { "can" } else { "cannot" };
    Preview::of(format!("Move {direction}. The {enemy} {can} hit you there in this segment."))
}

fn preview_shot(draft: &Draft, direction: Direction, terms: Terms) -> Preview {
    let vessel = draft.vessel;
    let enemy = vessel.enemy();
    let shot = match vessel {
        Vessel::Ship => format!("Depth charge {direction}"),
        Vessel::Sub => format!("Torpedo {direction}"),
    };
    let reach = draft.enemy_reach();
    let hit = reach.places_hit(draft.fleet()[vessel], direction).len();
    if hit == 0 {
        return Preview::warning(format!("{shot}: a wasted shot. The {enemy} cannot be there."));
    }
    if draft.supplies_shown().is_some_and(|left| left.ammo == 1) {
        let result = match terms.unlimited {
            Some(_) if terms.on_points => "The game ends with this battle.",
            Some(_) => "Without six hits after this battle, you lose.",
            None => "You cannot fire again.",
        };
        return Preview::warning(format!("{shot}: your last ammo. {result}"));
    }
    let places = reach.places().len();
    Preview::of(match places {
        1 => format!("{shot}: the {enemy} cannot get away."),
        _ => format!("{shot} can hit the {enemy} in {hit} of its {places} possible places."),
    })
}
