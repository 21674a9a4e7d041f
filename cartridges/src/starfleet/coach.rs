//! A turn's orders in words, and drawn on the starmap.

use fathom_machine::Advice;
use fathom_machine::sheet::Cue;

use super::rules::{Action, Class, Empire, Ship, Space, View};
use crate::crayon_box::CHART;
use crate::wording::{capitalised, counted, listed};

pub(super) fn explain(view: &View, orders: &[Action]) -> Option<Advice> {
    let side = view.side?;
    let start = view.empire.as_ref()?;
    let mut after = start.clone();
    let mut cues = Vec::new();
    let mut moves = Vec::new();
    for &order in orders {
        after.obey(order, view.costs).ok()?;
        match order {
            Action::Build(_) => cues.push(Cue::Region(order.to_string())),
            Action::Move { class, from, to } => {
                cues.push(Cue::Arrow(CHART.into(), vec![from.point(), to.point()]));
                moves.push((class, to));
            }
            Action::Ok | Action::Recall => {}
        }
    }
    cues.dedup();

    let built = &after.ships[start.ships.len()..];
    let mut parts: Vec<String> = Vec::new();
    parts.extend(ships_in_words(built).map(|ships| format!("build {ships}")));
    parts.extend(sendings(&moves, start.home));
    let what = if parts.is_empty() { "give no orders".into() } else { parts.join("; ") };
    let why = reason(view, side, start, &after, &moves);
    Some(Advice::new(format!("{}.", capitalised(&what)), why).showing(cues))
}

/// "2 cargoes and 1 scout". `None` if there are none.
fn ships_in_words(ships: &[Ship]) -> Option<String> {
    let of_a_class = |class: Class| match ships.iter().filter(|ship| ship.class == class).count() {
        0 => None,
        count @ 2.. if class == Class::Cargo => Some(format!("{count} cargoes")),
        count => Some(counted(count, class.name())),
    };
    let words: Vec<String> = Class::ALL.into_iter().filter_map(of_a_class).collect();
    (!words.is_empty()).then(|| listed(words))
}

/// Where each class goes, since the arrows do not say which ship is which.
fn sendings(moves: &[(Class, Space)], home: Space) -> Vec<String> {
    let sending = |class: Class| {
        let of_the_class = moves.iter().filter(|sent| sent.0 == class);
        let mut places: Vec<Space> = of_the_class.map(|sent| sent.1).collect();
        places.sort_unstable();
        let place = |alike: &[Space]| {
            let name = if alike[0] == home { "home".into() } else { alike[0].to_string() };
            if alike.len() > 1 { format!("{name} ({})", alike.len()) } else { name }
        };
        let places: Vec<String> = places.chunk_by(|a, b| a == b).map(place).collect();
        (!places.is_empty()).then(|| format!("{} to {}", class.name(), places.join(", ")))
    };
    Class::ALL.into_iter().filter_map(sending).collect()
}

fn reason(
    view: &View,
    side: usize,
    start: &Empire,
    after: &Empire,
    moves: &[(Class, Space)],
) -> String {
    let strength_at = |at: Space| {
        view.costs.total(after.ships.iter().filter(|ship| ship.at == at).map(|ship| ship.class))
    };
    let walls = view.costs.home_defence();
    let mut room = 0;
    let mut raided = 0;
    for planet in start.sightings.iter().map(|seen| seen.planet) {
        let is_a_rivals =
            planet.owner.is_some_and(|owner| owner != side && view.is_in_the_game[owner]);
        let strength = strength_at(planet.at);
        if is_a_rivals && planet.is_home && strength > 0 {
            return format!(
                "The strike on the home at {} has strength {strength}, against its own {walls} and any ships left there.",
                planet.at
            );
        }
        if is_a_rivals {
            raided += usize::from(strength > 0);
        } else {
            let cargoes = after
                .ships
                .iter()
                .filter(|ship| (ship.class, ship.at) == (Class::Cargo, planet.at));
            room += cargoes.count().min(usize::from(planet.maximum - planet.income));
        }
    }
    let mut explored = start.explored;
    explored.extend(
        moves.iter().filter(|sent| sent.0 == Class::Scout).flat_map(|sent| sent.1.diamond()),
    );
    let found = explored.count() - start.explored.count();

    let mut gains = Vec::new();
    gains.extend((room > 0).then(|| format!("can add {room} to your income")));
    gains.extend((found > 0).then(|| format!("explores {}", counted(found, "new space"))));
    gains.extend(
        (raided > 0)
            .then(|| format!("raids {} last seen in a rival's hands", counted(raided, "planet"))),
    );
    gains.push(format!("leaves your home with a strength of {}", walls + strength_at(start.home)));
    format!("That {}.", listed(gains))
}
