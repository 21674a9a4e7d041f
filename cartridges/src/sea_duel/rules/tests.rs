use super::*;
use crate::compass::{Direction, Square};

fn ship_poses() -> impl Iterator<Item = Pose> {
    let squares = (3..=12).flat_map(|x| (3..=12).map(move |y| (x, y)));
    squares.flat_map(|(x, y)| [Axis::EastWest, Axis::NorthSouth].map(|axis| Pose::new(x, y, axis)))
}

fn sub_poses() -> impl Iterator<Item = Pose> {
    (1..=14).flat_map(|x| (1..=14).map(move |y| Pose::new(x, y, Axis::EastWest)))
}

#[test]
fn a_depth_charge_touches_the_hull_and_never_covers_it() {
    for (ship, direction) in ship_poses().flat_map(|ship| Direction::ALL.map(|d| (ship, d))) {
        let block = Vessel::Ship.shot_squares(ship, direction, SUB_STARTS[0]);
        let gap =
            |square: &Square| ship.hull().map(|part| part.steps_to(*square)).into_iter().min();
        assert_eq!(block.iter().filter_map(gap).min(), Some(1), "{ship:?} {direction}");
    }
}

#[test]
fn a_shot_hits_exactly_when_its_squares_reach_the_enemy() {
    for (ship, sub) in ship_poses().flat_map(|ship| sub_poses().map(move |sub| (ship, sub))) {
        for direction in Direction::ALL {
            let block = Vessel::Ship.shot_squares(ship, direction, sub);
            assert_eq!(Vessel::Ship.hits(ship, direction, sub), block.contains(&sub.centre));
            let run = Vessel::Sub.shot_squares(sub, direction, ship);
            let ends_on_hull = run.last().is_some_and(|last| ship.hull().contains(last));
            assert_eq!(Vessel::Sub.hits(sub, direction, ship), ends_on_hull);
        }
    }
}

#[test]
fn only_the_corners_are_out_of_the_ships_reach() {
    let can_be_hit = |sub| {
        ship_poses().any(|ship| Direction::ALL.iter().any(|&d| Vessel::Ship.hits(ship, d, sub)))
    };
    let safe: Vec<_> = sub_poses().filter(|&sub| !can_be_hit(sub)).map(|p| p.centre).collect();
    assert_eq!(safe, [(1, 1), (1, 14), (14, 1), (14, 14)].map(|(x, y)| Square::new(x, y)));
}

#[test]
fn there_are_eight_openings() {
    let options = super::super::options();
    let mut openings = Vec::new();
    for seed in 0..200 {
        let Both { ship, sub } = State::new(&options, &mut Dice::new(seed)).fleet;
        assert_eq!((ship.centre.x, sub.centre.x), (ship.centre.y, sub.centre.y));
        openings.push((sub.centre.x, ship.centre.x, ship.axis == Axis::EastWest));
    }
    openings.sort_unstable();
    openings.dedup();
    let ships = [(7, true), (8, false), (9, true), (10, false)];
    assert_eq!(openings, [5, 6].map(|sub| ships.map(|(ship, ew)| (sub, ship, ew))).concat());
}

#[test]
fn the_enemy_does_not_see_fuel_burnt_against_the_edge() {
    let west = Segment { moves: [Some(Direction::West); 2], ..Segment::default() };
    let battle = Battle {
        fleet: Both { ship: SHIP_STARTS[0], sub: Pose::new(2, 5, Axis::EastWest) },
        score: Both::default(),
        orders: Both { ship: Orders::default(), sub: [west, west] },
    };
    let seen = battle.as_seen_by(Viewer::Seat(Vessel::Ship.seat()));
    assert_eq!(seen.orders.sub.map(|s| s.moves), [[Some(Direction::West), None], [None, None]]);
    assert_eq!(seen.incidents(), battle.incidents());
    assert_eq!(battle.as_seen_by(Viewer::Seat(Vessel::Sub.seat())), battle);
}
