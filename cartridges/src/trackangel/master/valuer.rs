//! How the end of a round is described to the network: our boat, the enemy's, how they lie to each
//! other, and what each side has learnt. A torpedo that is still running is left to `pressure`.

use super::habits::Kind;
use super::situation::Situation;
use crate::compass::Heading;
use crate::dots::Dots;
use crate::duel::search::{self, Inputs};
use crate::trackangel::rules::{Board, Pose};
use crate::trackangel::tables::{PAIRS, Tables, all_pairs, first_place, place, second_place};

const WIDTH: usize = 32;
pub type Network = search::Network<WIDTH>;
pub type Sum = search::Sum<WIDTH>;

/// Where each part's inputs begin.
const BOAT_INPUTS: [usize; 2] = [0, 30];
const BEARING_INPUTS: usize = 60;
const CONTACT_INPUTS: usize = 430;
pub const INPUTS: usize = 500;

/// A network, with its sums for every way that two boats can lie.
pub struct Valuer {
    network: Network,
    bearings: Vec<Sum>,
}

/// One boat's part of the inputs.
#[derive(Clone, Copy)]
pub struct Boat {
    sum: Sum,
    /// Its part of the pair's place among the bearings.
    place: usize,
}

/// What a round has made of both sides. In each pair, ours comes first.
#[derive(Clone, Copy)]
pub struct Contact {
    pub kinds: [Kind; 2],
    /// Whether each has the other within its scan.
    pub scans: [bool; 2],
    /// As the round began.
    pub cover: [f32; 2],
    pub lives: [usize; 2],
    pub is_deaf: [bool; 2],
    /// After the round.
    pub rounds_left: usize,
}

impl Valuer {
    pub fn new(network: Network) -> Self {
        let mut bearings = vec![network.sum(&Inputs::starting_at(0)); PAIRS];
        for (own, enemy) in all_pairs() {
            bearings[place(own, enemy)] = network.sum(&bearing_inputs(own, enemy));
        }
        Self { network, bearings }
    }

    pub fn own_boat(&self, board: Board, pose: Pose) -> Boat {
        Boat { sum: self.network.sum(&boat_inputs(board, pose, 0)), place: first_place(pose) }
    }

    pub fn enemy_boat(&self, board: Board, pose: Pose) -> Boat {
        Boat { sum: self.network.sum(&boat_inputs(board, pose, 1)), place: second_place(pose) }
    }

    pub fn contact(&self, contact: &Contact) -> Outlook {
        match contact.lives {
            [0, 0] => Outlook::Over(0.5),
            [_, 0] => Outlook::Over(1.0),
            [0, _] => Outlook::Over(0.0),
            _ if contact.rounds_left == 0 => Outlook::Over(0.5),
            _ => Outlook::Open(self.network.sum(&contact.inputs())),
        }
    }

    /// Our expected score.
    pub fn value(&self, own: &Boat, enemy: &Boat, contact: &Outlook) -> f32 {
        match contact {
            Outlook::Over(score) => *score,
            Outlook::Open(sum) => self
                .network
                .value(&(own.sum + enemy.sum + self.bearings[own.place + enemy.place] + *sum)),
        }
    }
}

/// A contact's part of the inputs, or our score if it ends the game.
#[derive(Clone, Copy)]
pub enum Outlook {
    Open(Sum),
    Over(f32),
}

impl Contact {
    /// A round in which both sail quietly, out of each other's scan, and nobody is hit.
    pub fn quiet(situation: &Situation, side: usize) -> Self {
        let sides = [side, 1 - side];
        Self {
            kinds: [Kind::Sail; 2],
            scans: [false; 2],
            cover: sides.map(|side| situation.cover(side)),
            lives: sides.map(|side| situation.lives[side]),
            is_deaf: sides.map(|side| situation.deaf == Some(side)),
            rounds_left: situation.rounds_left.saturating_sub(1),
        }
    }

    pub fn at_the_start(situation: &Situation, side: usize) -> Self {
        Self { rounds_left: situation.rounds_left, ..Self::quiet(situation, side) }
    }

    fn inputs(&self) -> Inputs {
        let mut inputs = Inputs::starting_at(CONTACT_INPUTS);
        let finds = [0, 1].map(|side| self.kinds[side] == Kind::Ping && self.scans[side]);
        for side in 0..2 {
            let kind = self.kinds[side];
            let is_found = finds[1 - side];
            let is_shown = is_found || kind == Kind::Ping;
            inputs.one_of(2 * kind as u8 + u8::from(is_found), 6);
            inputs.flag(finds[side] && !is_found);
            inputs.flag(is_shown);
            inputs.flag(self.is_deaf[side]);
            for hidden_as in [Kind::Sail, Kind::Fire] {
                let cover = if kind == hidden_as && !is_shown { self.cover[side] } else { 0.0 };
                inputs.on_scale(cover, &[0.0, 1.0, 2.5, 5.0, 10.0, 20.0, 40.0]);
            }
        }
        inputs.one_of(2 * u8::from(self.lives[0] > 1) + u8::from(self.lives[1] > 1), 4);
        inputs.on_scale(self.rounds_left as f32, &[1.0, 2.0, 4.0, 8.0, 16.0]);
        inputs.ending_before(INPUTS)
    }
}

/// Every input of one position.
#[cfg(feature = "study")]
pub fn all_inputs(board: Board, [own, enemy]: [Pose; 2], contact: &Contact) -> Inputs {
    Inputs::joined([
        boat_inputs(board, own, 0),
        boat_inputs(board, enemy, 1),
        bearing_inputs(own, enemy),
        contact.inputs(),
    ])
}

/// `whose` is 0 for our boat and 1 for the enemy's.
fn boat_inputs(board: Board, pose: Pose, whose: usize) -> Inputs {
    let mut inputs = Inputs::starting_at(BOAT_INPUTS[whose]);
    let sea_room = |turn: i32| {
        let (east, south) = pose.heading.turned(turn).offset();
        let is_on_the_board =
            |far: &i32| board.square(pose.at.x() + far * east, pose.at.y() - far * south).is_some();
        (1..=4).take_while(is_on_the_board).count() as u8
    };
    let squares: Dots = board.ends(pose).map(|end| end.at).collect();
    let to_edge = |at: i32| at.min(board.0 - 1 - at);
    inputs.one_of(squares.count() as u8 - 1, 5);
    inputs.one_of(sea_room(0), 5);
    inputs.one_of(sea_room(1) + sea_room(-1), 9);
    inputs.one_of(to_edge(pose.at.x()) + to_edge(pose.at.y()), 7);
    inputs.flag(pose.heading.is_diagonal());
    inputs.ending_before(BOAT_INPUTS[whose] + BOAT_INPUTS[1])
}

fn bearing_inputs(own: Pose, enemy: Pose) -> Inputs {
    /// Squares farther off than this are not told apart.
    const FAR: i32 = 5;
    const SPAN: i32 = 2 * FAR + 1;
    let mut inputs = Inputs::starting_at(BEARING_INPUTS);
    let tables = Tables::of(Board(8));
    for (hunter, prey) in [(own, enemy), (enemy, own)] {
        let (ahead, aside) = seen_from(hunter, prey);
        let [ahead, aside] = [ahead, aside].map(|far| far.clamp(-FAR, FAR) + FAR);
        // Left and right are alike, so only half of the squares need an input.
        let square = if hunter.heading.is_diagonal() {
            SPAN * (FAR + 1) + ahead.max(aside) * (ahead.max(aside) + 1) / 2 + ahead.min(aside)
        } else {
            SPAN * (aside - FAR).abs() + ahead
        };
        inputs.one_of(square, 132);
        let duel = tables.duel(hunter, prey);
        let scans = hunter.scans(prey.at);
        for chance in [duel.with_fix, duel.without] {
            inputs.one_of(2 * chance.squares + u8::from(chance.is_cornered), 12);
        }
        inputs.one_of(if scans { 1 + duel.with_fix.squares } else { 0 }, 7);
        inputs.flag(scans && duel.with_fix.is_cornered);
        inputs.flag([-1, 1].into_iter().any(|turn| hunter.turned(turn).scans(prey.at)));
    }
    inputs.one_of(own.heading.turn_to(enemy.heading).abs(), 5);
    inputs.one_of(own.at.range_to(enemy.at), 9);
    inputs.ending_before(CONTACT_INPUTS)
}

/// The prey's offset with the board turned until the hunter heads north or north-east: how far
/// north it is, and how far east.
fn seen_from(hunter: Pose, prey: Pose) -> (i32, i32) {
    let mut north = prey.at.y() - hunter.at.y();
    let mut east = prey.at.x() - hunter.at.x();
    for _ in 0..Heading::N.turn_to(hunter.heading).rem_euclid(8) / 2 {
        (north, east) = (east, -north);
    }
    (north, east)
}
