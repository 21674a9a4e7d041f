//! Each rule of the rulebook, and what holds in any game.

use super::*;
use Class::{Battlecruiser, Battleship, Cargo, Cruiser, Destroyer, Scout};

const HOMES: [&str; 4] = ["B2", "O15", "O2", "B15"];

fn at(name: &str) -> Space {
    Space::named(name).unwrap()
}

fn game(settings: &[&str], seed: u64) -> State {
    let mut options = crate::starfleet::options();
    for setting in settings {
        options.assign(setting).unwrap();
    }
    State::new(&options, &mut Dice::new(seed))
}

/// Homes in the corners, and a planet of maximum 3 at H8.
fn scene(players: usize, owner: Option<usize>, income: u8) -> State {
    let home = |(side, name)| Planet {
        at: at(name),
        owner: Some(side),
        income: 3,
        maximum: 3,
        is_home: true,
    };
    let mut state = game(&[], 0);
    let planet = Planet { at: at("H8"), owner, income, maximum: 3, is_home: false };
    state.galaxy = Galaxy::new(
        HOMES.into_iter().take(players).enumerate().map(home).chain([planet]).collect(),
    );
    state
}

impl State {
    fn own(&mut self, side: usize) -> &mut Empire {
        self.galaxy.empires[side].as_mut().unwrap()
    }

    fn with(mut self, side: usize, place: &str, classes: &[Class]) -> Self {
        self.own(side).ships.extend(classes.iter().map(|&class| Ship {
            class,
            at: at(place),
            can_move: true,
        }));
        self
    }

    fn order(&mut self, side: usize, action: &str) -> bool {
        self.apply(Seat(side), &action.parse().unwrap(), &mut Dice::new(0)).is_ok()
    }

    fn resolved(mut self) -> Self {
        for seat in self.awaited().iter() {
            self.order(seat.0, "ok");
        }
        self
    }

    fn fleet(&mut self, side: usize) -> Vec<Class> {
        self.own(side).ships.iter().map(|ship| ship.class).collect()
    }

    fn planet(&self, place: &str) -> (Option<usize>, u8) {
        self.galaxy
            .planets
            .iter()
            .find(|planet| planet.at == at(place))
            .map(|planet| (planet.owner, planet.income))
            .unwrap()
    }
}

#[test]
fn the_six_classes_cost_and_count_on_either_reading() {
    assert_eq!(Class::ALL.map(|class| Costs::Doubling.of(class)), [1, 2, 4, 8, 16, 32]);
    assert_eq!(Class::ALL.map(|class| Costs::Linear.of(class)), [2, 4, 6, 8, 10, 12]);
    assert_eq!([Costs::Doubling, Costs::Linear].map(Costs::home_defence), [32, 12]);
}

#[test]
fn income_is_the_sum_of_the_planets_and_accumulates() {
    let mut state = scene(2, Some(0), 0);
    state.galaxy.planets[2].income = 2;
    assert_eq!(state.resolved().resolved().own(0).credits, 3 + 5 + 5);
}

#[test]
fn building_stops_at_the_purse_and_at_six_of_a_class() {
    let mut state = scene(2, None, 0);
    assert!(
        !state.order(0, "build-destroyer")
            && state.order(0, "build-scout")
            && !state.order(0, "build-scout")
    );
    state.own(0).credits = 99;
    assert_eq!(
        [(); 7].map(|()| state.order(0, "build-cargo")),
        [true, true, true, true, true, true, false]
    );
    assert_eq!(state.own(0).credits, 93);
}

#[test]
fn a_ship_moves_once_a_turn_to_any_explored_space_and_not_when_new() {
    let mut state = scene(2, None, 0).with(0, "B2", &[Cargo, Cargo]);
    assert_eq!(
        state.own(0).explored.iter().map(|at| at.to_string()).collect::<Vec<_>>().join(" "),
        "A1 B1 C1 A2 B2 C2 A3 B3 C3"
    );
    assert!(
        !state.order(0, "cargo-b2-d2")
            && state.order(0, "cargo-b2-c3")
            && !state.order(0, "cargo-c3-a1")
            && state.order(0, "cargo-b2-c3")
    );
    assert!(state.order(0, "build-scout") && !state.order(0, "scout-b2-a1"));
    state.own(0).explored.extend([at("P16")]);
    assert!(state.resolved().order(0, "scout-b2-p16"));
}

#[test]
fn only_scouts_explore_a_diamond_that_does_not_wrap() {
    let mut state = scene(2, None, 0)
        .with(0, "H10", &[Scout])
        .with(0, "P1", &[Scout])
        .with(1, "N14", &[Battleship])
        .resolved();
    let found: Vec<String> = state
        .own(0)
        .explored
        .iter()
        .filter(|space| space.range_to(at("B2")) > 1)
        .map(|at| at.to_string())
        .collect();
    assert_eq!(
        found.join(" "),
        "N1 O1 P1 O2 P2 P3 H8 G9 H9 I9 F10 G10 H10 I10 J10 G11 H11 I11 H12"
    );
    assert!(state.own(0).planet_at(at("H8")).is_some());
    assert_eq!(state.own(1).explored.count(), 9);
}

#[test]
fn a_planet_looks_as_it_was_last_seen() {
    let mut state = scene(2, None, 0).with(0, "H10", &[Scout]).resolved();
    state.order(0, "scout-h10-b2");
    let mut state = state.with(1, "H8", &[Cargo]).resolved();
    assert_eq!(
        [0, 1].map(|side| state
            .own(side)
            .planet_at(at("H8"))
            .map(|seen| (seen.planet.owner, seen.turn))),
        [Some((None, 1)), Some((Some(1), 2))]
    );
}

#[test]
fn each_cargo_adds_one_up_to_the_maximum_and_never_on_anothers_planet() {
    let mut state = scene(2, None, 0).with(0, "H8", &[Cargo; 5]).resolved();
    assert_eq!(
        (state.planet("H8"), state.fleet(0), state.own(0).credits),
        ((Some(0), 3), vec![Cargo; 2], 3 + 6)
    );
    let mut state = scene(2, Some(1), 1).with(0, "H8", &[Cargo; 2]).resolved();
    assert_eq!((state.planet("H8"), state.fleet(0).len()), ((Some(1), 1), 2));
}

#[test]
fn the_weaker_side_loses_up_to_the_difference_and_a_tie_costs_nothing() {
    for (weaker, stronger, left) in [
        (&[Cruiser][..], &[Destroyer, Destroyer][..], &[Cruiser][..]),
        (&[Cruiser], &[Cruiser, Destroyer], &[Cruiser]),
        (&[Cargo, Scout, Destroyer, Cruiser], &[Battlecruiser, Destroyer], &[Scout, Cruiser]),
        (&[Scout, Scout], &[Battleship], &[]),
    ] {
        let mut state = scene(2, None, 0).with(0, "E5", weaker).with(1, "E5", stronger).resolved();
        assert_eq!([state.fleet(0), state.fleet(1)], [left, stronger]);
    }
}

#[test]
fn with_three_or_four_sides_the_strongest_attacks_each_of_the_others() {
    let crowd = |top: &[Class]| {
        scene(4, None, 0)
            .with(0, "H8", &[Cruiser])
            .with(1, "H8", top)
            .with(2, "H8", &[Destroyer])
            .with(3, "H8", &[Destroyer, Scout])
            .resolved()
    };
    let mut tied = crowd(&[Cruiser]);
    let mut led = crowd(&[Battlecruiser]);
    assert_eq!(
        [0, 1, 2, 3].map(|side| tied.fleet(side)),
        [vec![Cruiser], vec![Cruiser], vec![], vec![Destroyer]]
    );
    assert_eq!([0, 1, 2, 3].map(|side| led.fleet(side).len()), [0, 1, 0, 0]);
    assert_eq!([tied.planet("H8").0, led.planet("H8").0], [None, Some(1)]);
}

#[test]
fn any_ship_takes_a_free_planet_and_an_owned_one_needs_a_class_above_its_income() {
    assert_eq!(scene(2, None, 3).with(0, "H8", &[Scout]).resolved().planet("H8"), (Some(0), 3));
    for (income, weakest) in [(0, Cargo), (1, Scout), (2, Destroyer), (3, Cruiser)] {
        for class in Class::ALL {
            let owner =
                scene(2, Some(1), income).with(0, "H8", &[class; 2]).resolved().planet("H8").0;
            assert_eq!(owner, Some(usize::from(class < weakest)), "{class:?} at {income}");
        }
    }
}

#[test]
fn combat_comes_before_capture_and_a_captured_planet_pays_next_turn_and_stays_owned() {
    assert_eq!(
        scene(2, Some(1), 1)
            .with(0, "H8", &[Cruiser])
            .with(1, "H8", &[Destroyer; 2])
            .resolved()
            .planet("H8"),
        (Some(1), 1)
    );
    let mut state =
        scene(2, Some(1), 2).with(0, "H8", &[Cruiser, Cargo]).with(1, "H8", &[Scout]).resolved();
    assert_eq!(
        (state.planet("H8"), state.own(0).credits, state.own(1).credits),
        ((Some(0), 3), 3 + 6, 5 + 3)
    );
    state.order(0, "cruiser-h8-b2");
    assert_eq!(state.resolved().planet("H8").0, Some(0));
}

#[test]
fn a_home_defends_as_a_battleship_with_its_ships_new_ones_too() {
    let attack = |ships: &[Class], builds: bool| {
        let mut state = scene(2, None, 0).with(0, "O15", ships);
        assert!(!builds || state.order(1, "build-cargo"));
        state.resolved()
    };
    assert_eq!(attack(&[Battleship], false).outcome(), None);
    assert_eq!(attack(&[Battleship, Cargo], true).outcome(), None);
    assert_eq!(attack(&[Battleship, Cargo], false).outcome(), Some(Outcome::Won(0)));
    assert_eq!(attack(&[Battlecruiser, Cruiser], false).fleet(0), [Battlecruiser]);
}

#[test]
fn the_captor_of_a_home_inherits_and_the_last_player_left_wins() {
    let mut state =
        scene(3, Some(1), 2).with(0, "O15", &[Battleship; 2]).with(1, "E5", &[Cruiser]).resolved();
    assert_eq!(
        (state.planet("H8"), state.planet("O15"), state.own(0).income(0)),
        ((Some(0), 2), (Some(0), 3), 8)
    );
    assert_eq!(
        (state.awaited().iter().collect::<Vec<_>>(), state.outcome()),
        (vec![Seat(0), Seat(2)], None)
    );
    assert_eq!(state.with(2, "B2", &[Battleship; 2]).resolved().outcome(), Some(Outcome::Won(2)));
}

#[test]
fn homes_that_fall_together_draw_two_players_and_put_both_out_of_a_larger_game() {
    let swap = |players| {
        scene(players, Some(1), 2)
            .with(0, "O15", &[Battleship; 2])
            .with(1, "B2", &[Battleship; 2])
            .resolved()
    };
    assert_eq!(
        [2, 3, 4].map(|players| swap(players).outcome()),
        [Some(Outcome::Draw), Some(Outcome::Won(2)), None]
    );
    assert_eq!(swap(4).planet("H8").0, None);
    let chain = scene(4, Some(1), 2)
        .with(0, "O15", &[Battleship; 2])
        .with(2, "B2", &[Battleship; 2])
        .resolved();
    assert_eq!([chain.planet("H8").0, chain.planet("O15").0], [Some(2); 2]);
}

#[test]
fn at_the_limit_the_highest_income_wins() {
    let end = |owner| State { limit: 2, ..scene(2, owner, 1) }.resolved();
    assert_eq!(
        [end(None).outcome(), end(None).resolved().outcome(), end(Some(1)).resolved().outcome()],
        [None, Some(Outcome::Draw), Some(Outcome::Won(1))]
    );
}

#[test]
fn everyone_watches_a_battle_but_only_those_in_it_learn_where() {
    let state = scene(3, Some(1), 0).with(0, "H8", &[Cruiser]).with(1, "H8", &[Scout]).resolved();
    let seen = [0, 1, 2].map(|side| state.view(Viewer::Seat(Seat(side))).last_turn).map(|report| {
        (report.battles[0].at, report.battles[0].forces.len(), report.captures.len())
    });
    assert_eq!(seen, [(Some(at("H8")), 2, 1), (Some(at("H8")), 2, 1), (None, 2, 0)]);
}

#[test]
fn the_hundred_systems_are_fair_distinct_and_fixed_for_good() {
    let mut digest = 0xcbf29ce484222325_u64;
    let mut stars = Vec::new();
    let mut maps = std::collections::BTreeSet::new();
    let mut gaps = Vec::new();
    for (number, players) in (1..=100).flat_map(|number| {
        ["human,human", "human,human,human", "human,human,human,human"]
            .map(|players| (number, players))
    }) {
        let settings = [format!("system={number}"), format!("players={players}")];
        let planets = game(&[&settings[0], &settings[1]], number).galaxy.planets;
        let homes: Vec<Space> =
            planets.iter().filter(|planet| planet.is_home).map(|planet| planet.at).collect();
        assert!(
            homes.iter().all(|a| homes.iter().all(|b| a == b || a.range_to(*b) >= 8))
                && homes.len() == players.split(',').count()
        );
        let worth = |home: &Space| {
            planets
                .iter()
                .filter(|planet| planet.at.range_to(*home) <= 3)
                .map(|planet| planet.maximum)
                .sum::<u8>()
        };
        gaps.push(u32::from(
            homes.iter().map(worth).max().unwrap() - homes.iter().map(worth).min().unwrap(),
        ));
        let text = planets
            .iter()
            .map(|planet| format!("{} {} {:?}", planet.at, planet.maximum, planet.owner))
            .collect::<Vec<_>>()
            .join(",");
        digest = text
            .bytes()
            .fold(digest, |digest, byte| (digest ^ u64::from(byte)).wrapping_mul(0x100000001b3));
        stars.push(planets.len());
        maps.insert(text);
    }
    assert_eq!((stars.iter().min(), stars.iter().max(), maps.len()), (Some(&15), Some(&45), 300));
    // In the worth of the planets within three spaces of each home, which averages about 10.
    assert!(
        gaps.iter().sum::<u32>() < 300 * 2 && gaps.iter().step_by(3).all(|&gap| gap <= 2),
        "{gaps:?}"
    );
    assert_eq!(digest, 0x3779aa3e2cf8a794, "a set star system has changed");
    assert_ne!(game(&[], 1).galaxy, game(&[], 2).galaxy);
}

/// Random fleets on a few shared spaces, homes among them.
fn melee(dice: &mut Dice) -> State {
    let mut state = scene(4, [None, Some(0), Some(3)][dice.below(3)], dice.below(4) as u8);
    for _ in 0..dice.below(40) {
        state = state.with(
            dice.below(4),
            ["H8", "H8", "E5", "B2", "O15", "O2"][dice.below(6)],
            &[Class::ALL[dice.below(6)]],
        );
    }
    state
}

#[test]
fn the_order_of_the_seats_never_changes_a_resolution() {
    let mut dice = Dice::new(1);
    for _ in 0..2000 {
        let state = melee(&mut dice);
        let mut seats = [0, 1, 2, 3];
        dice.shuffle(&mut seats);
        let reseated = |galaxy: &Galaxy| {
            let mut moved = galaxy.clone();
            (0..4).for_each(|side| moved.empires[seats[side]].clone_from(&galaxy.empires[side]));
            let sightings = moved
                .empires
                .iter_mut()
                .flatten()
                .flat_map(|empire| &mut empire.sightings)
                .map(|seen| &mut seen.planet);
            moved
                .planets
                .iter_mut()
                .chain(sightings)
                .for_each(|planet| planet.owner = planet.owner.map(|side| seats[side]));
            moved
        };
        let twin = State { galaxy: reseated(&state.galaxy), ..state.clone() };
        assert_eq!(twin.resolved().galaxy, reseated(&state.resolved().galaxy));
    }
}

#[test]
fn credits_and_ships_are_conserved() {
    let mut dice = Dice::new(2);
    for _ in 0..500 {
        let mut state =
            State { costs: [Costs::Doubling, Costs::Linear][dice.below(2)], ..melee(&mut dice) };
        let costs = state.costs;
        let colonised = |state: &State| u32::from(state.planet("H8").1);
        let wealth = |empire: &Empire| {
            empire.credits + costs.total(empire.ships.iter().map(|ship| ship.class))
        };
        state
            .galaxy
            .empires
            .iter_mut()
            .flatten()
            .for_each(|empire| empire.credits = dice.below(80) as u32);
        let before = state.clone();
        while let Some(&seat) =
            dice.pick(&state.awaited().iter().collect::<Vec<_>>()).filter(|_| state.turn == 1)
        {
            let action =
                *dice.pick(&State::legal_actions(&state.view(Viewer::Seat(seat)))).unwrap();
            state.apply(seat, &action, &mut dice).unwrap();
        }
        for (side, empire) in state.living() {
            let forces = state
                .last_turn
                .battles
                .iter()
                .flat_map(|battle| &battle.forces)
                .filter(|force| force.side == side);
            let lost = costs.total(forces.flat_map(|force| force.losses.clone()));
            let landed = if state.planet("H8").0 == Some(side) {
                costs.of(Cargo) * (colonised(&state) - colonised(&before))
            } else {
                0
            };
            assert_eq!(
                wealth(empire) + lost + landed,
                wealth(before.galaxy.empires[side].as_ref().unwrap()) + empire.income(side)
            );
        }
    }
}
