//! Teach Mode: nine turns on the ordinary rules, from a fixed start.
//!
//! Steering can always be put right, so the lesson just names the next key. Any other wrong key
//! takes effect, and TEACH then plays the lesson again up to where it went astray.

use fathom_machine::{FileFault, Ledger, Options, Seat};

use super::prompt::{self, Advice};
use super::scene::Scene;
use super::{Controls, Readout, board, keys};
use crate::compass::Heading::{self, E, N, NE, NW, W};
use crate::duel::News;
use crate::sector::rules::{Action, Board, Event};
use Goal::{Fire, Next, Range, Recall, Sail};

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Range,
    Sail(Heading, i32),
    Fire(Heading, u8),
    Recall,
    Next,
}

#[rustfmt::skip]
const STEPS: [(Goal, &str); 39] = [
    (Range, "A sub hides inside the dashed line. The display shows ship 1, stopped at 35 north, 25 east. Listen for the sub:"),
    (Sail(E, 5), "10 points off, counting a diagonal step as one. That leaves the 21 dots on the red line. Sail east at 5:"),
    (Range, "The sub holds still during your turn, so a second range from here will cut the red line down."),
    (Next, "Only 11 points are both 10 from port and 5 from here. The sub moves one point whenever the turn passes."),
    (Range, "One step on, in a direction nobody knows, the sub can be on any of 36 points. Ship 2's turn:"),
    (Sail(E, 9), "11 from ship 2 leaves 14 of them. Ship 1 lies to the north-east and would be rammed, so go east at 9:"),
    (Range, "Ranges from different sides cut best."),
    (Next, "Just one of the 14 points is 6 from here: 36N 36E. The ticks show the three courses it can still have."),
    (Range, "The sub keeps its course, so it is now on one of three points. Ship 3's range will tell them apart."),
    (Sail(NE, 9), "Of the 20 points on the blue line, only 37N 37E fits. The sub is heading north-east! Give chase at 9:"),
    (Range, "A shot reaches 2 points. See if this is close enough."),
    (Next, "3 is one too far."),
    (Range, "The sub must now be at 38N 38E, 13 from ship 4. Check it:"),
    (Sail(NE, 7), "Too far for this turn. The diamond marks where the sub will be on your next. Get due south of it, north-east at 7:"),
    (Range, "From here, one run north will reach the diamond."),
    (Next, "6, as the plot says."),
    (Range, "Ship 1 again. It has kept its speed and heading."),
    (Sail(NE, 8), "No move from here gives a shot, so plan ahead as ship 4 did. North-east at 8 ends due west of the diamond:"),
    (Range, "The sub should be 4 away."),
    (Next, "It is. Ship 1 will have its chance next round, if nobody gets there first."),
    (Range, "Ship 2 is better placed."),
    (Sail(NE, 8), "A shot must run along a line of the compass. North-east at 8 ends two points south-east of the sub:"),
    (Range, "Ask whether you may fire."),
    (Fire(NW, 2), "F2: clear to fire, at range 2. The sub is north-west, at depth 1, 2 or 3. Guess 2:"),
    (Next, "OFF1: the right direction, but one depth out. There is one shot a turn, and rivals do not see your depth."),
    (Range, "Ship 3 can get a shot too."),
    (Sail(N, 7), "North at 7 ends two points west of the sub:"),
    (Range, "Ask whether you may fire."),
    (Fire(W, 2), "The sub is to the east. To see what a slip costs, fire west on purpose:"),
    (Recall, "SOS: the sub has fired back and knocked ship 3 off course. Find out where it is:"),
    (Next, "It was thrown 7 points, its own speed, and has lost its move."),
    (Range, "Ship 4 has been waiting for this turn."),
    (Sail(N, 9), "The sub is 10 due north. Ship 2 lies in between; to see what that costs, go north at 9 anyway:"),
    (Recall, "COLL: a collision. Ship 2 is unharmed, but ship 4 is thrown clear. Find out where:"),
    (Next, "A ship that collides gets no shot."),
    (Range, "Now ship 1's plan pays off."),
    (Sail(E, 5), "The sub is 5 due east. Stop right over it:"),
    (Range, "Ships never collide with the sub."),
    (Fire(N, 1), "F0: from above, any aim will do. A miss at depth 1 or 3 would reveal the true depth, so try 1:"),
];

pub const FAREWELL: &str =
    "SUB: sunk! That is the whole game. Press RANGE to hunt a new sub for real.";

#[derive(Clone)]
pub struct Lesson {
    step: usize,
    has_strayed: bool,
    /// The players' own options, if the lesson could not run on them.
    set_aside: Option<Options>,
}

impl Lesson {
    /// Starts the lesson with all four ships in this player's hands.
    pub fn begin(controls: &mut Controls) -> Option<Self> {
        let mut own =
            Some(controls.sight().next_options()).filter(|options| options.handsets() == 1)?;
        own.choose("lesson", "on");
        let mut options = own.clone();
        for ship in 1..=4 {
            if options.player(Seat(ship - 1)) != fathom_machine::Player::Human {
                options.set(&format!("seat.ship{ship}"), "human").ok()?;
            }
        }
        options.choose("scoring", "trophies");
        options.choose("target", "auto");
        options.choose("limit", "400");
        options.choose("evasive", "off");
        let set_aside = (options != own).then_some(own);
        controls.start_match_with(options);
        Some(Self { step: 0, has_strayed: false, set_aside })
    }

    pub fn save(&self, ledger: &mut Ledger) {
        ledger.put("lesson", format_args!("{} {}", self.step, self.has_strayed));
        let Some(own) = &self.set_aside else { return };
        // Every seat is written, because the lesson has named players for some that had none.
        let seats = own
            .seating()
            .iter()
            .map(|(seat, spec)| format!("seat.{}={}", spec.name, own.player(seat)));
        let others = own.assignments().into_iter().filter(|text| !text.starts_with("seat."));
        for text in others.chain(seats) {
            ledger.put("set-aside", text);
        }
    }

    pub fn load(saved: &Ledger, options: &Options) -> Result<Option<Self>, FileFault> {
        let Some(mut entry) = saved.find("lesson") else { return Ok(None) };
        let step = entry.number(0..=STEPS.len())?;
        let has_strayed = entry.word()?;
        let mut set_aside = saved.find("set-aside").map(|_| options.clone());
        if let Some(own) = &mut set_aside {
            own.assign_all(saved.all("set-aside"))?;
        }
        Ok(Some(Self { step, has_strayed, set_aside }))
    }

    pub fn has_strayed(&self) -> bool {
        self.has_strayed
    }

    /// Whether the player has gone on into a later turn, and played there, after straying.
    pub fn is_left_behind(&self, board: &Board) -> bool {
        let turn = 1 + STEPS[..self.step].iter().filter(|step| step.0 == Next).count();
        let turns_on = (board.turn.number as usize).saturating_sub(turn);
        let has_played = board.turn.has_moved || board.turn.reading.is_some();
        self.has_strayed
            && board.sunk_by.is_none()
            && !board.is_over()
            && turns_on + usize::from(has_played) > 1
    }

    pub fn options_set_aside(self) -> Option<Options> {
        self.set_aside
    }

    fn goal(&self, step: usize) -> Option<Goal> {
        STEPS.get(step).map(|step| step.0).filter(|_| !self.has_strayed)
    }

    pub fn recalled(&mut self) {
        self.step += usize::from(self.goal(self.step) == Some(Recall));
    }

    pub fn follow(&mut self, news: &News<Event>) {
        let News::Event(event) = news else {
            self.step = 0;
            self.has_strayed = false;
            return;
        };
        if matches!(event, Event::Turn { .. }) {
            self.recalled();
        }
        let Some(goal) = self.goal(self.step) else { return };
        let is_met = match (*event, goal) {
            (Event::Ranged { .. }, Range) | (Event::Turn { .. }, Next) => true,
            (Event::Sailed { from, to, struck, .. }, Sail(heading, speed)) => {
                from.towards(heading, speed) == to
                    || (struck.is_some() && (heading, speed) == (N, 9) && from.e == to.e)
            }
            // The last shot is from above, and the one to the west misses at any depth. When the
            // lesson is played again, only the last ship's depth is seen.
            (Event::Fired { aim, depth, .. }, Fire(wanted, at)) => {
                (wanted == W || depth.is_none_or(|depth| depth == at))
                    && (aim == wanted || wanted == N)
            }
            (
                Event::Sailed { .. } | Event::Fired { .. } | Event::Turn { .. } | Event::Evasive,
                _,
            ) => false,
            _ => return,
        };
        self.step += usize::from(is_met);
        self.has_strayed = !is_met;
    }

    /// Plays every step before this one again, in a new match.
    pub fn take_back(&self, controls: &mut Controls) {
        controls.start_match();
        for (goal, _) in STEPS.into_iter().take(self.step) {
            let Some(board) = board(controls.sight()) else { return };
            let actions = match goal {
                Range => vec![Action::Range],
                Sail(heading, speed) => {
                    board.ship().helm_to(heading, speed).chain([Action::Move]).collect()
                }
                Fire(aim, depth) => vec![Action::Fire { aim, depth }],
                Recall => Vec::new(),
                Next => vec![Action::Next],
            };
            for action in actions {
                controls.act(Seat(board.turn.ship), &action).ok();
            }
        }
    }

    /// The heading and the speed that it wants next, if it wants a move.
    pub fn run(&self) -> Option<(Heading, i32)> {
        let Sail(heading, speed) = self.goal(self.step)? else { return None };
        Some((heading, speed))
    }

    /// What to say and to do, unless the lesson has been left or has ended.
    pub fn advice(&self, scene: &Scene) -> Option<Advice> {
        let board = &scene.view.board;
        let steps_depth = scene.sight.options().is("depth", "keys");
        let goal = self.goal(self.step)?;
        let (order, key) = match (goal, scene.centre.readout) {
            (Range, _) => ("press RANGE".into(), keys::RANGE),
            (Recall, _) => ("press RECALL".into(), keys::RECALL),
            (Next, _) => ("press NEXT SHIP".into(), keys::NEXT),
            (Sail(heading, speed), _) => match board.ship().helm_to(heading, speed).next() {
                Some(Action::Left) => {
                    (format!("press LEFT until the lamps show {heading}"), keys::LEFT)
                }
                Some(Action::Right) => {
                    (format!("press RIGHT until the lamps show {heading}"), keys::RIGHT)
                }
                Some(Action::Slower) => {
                    (format!("press SLOWER until the speed is {speed}"), keys::SLOWER)
                }
                Some(_) => (format!("press FASTER until the speed is {speed}"), keys::FASTER),
                None => ("press MOVE SHIP".into(), keys::MOVE),
            },
            (Fire(wanted, at), Readout::Aiming { aim, depth, .. })
                if aim == wanted || wanted == N =>
            {
                if wanted == W {
                    ("press FIRE".into(), keys::FIRE)
                } else if steps_depth && depth != at {
                    (format!("press FASTER until the depth is {at}"), keys::FASTER)
                } else {
                    (format!("press FIRE while the depth shows {at}"), keys::FIRE)
                }
            }
            (Fire(wanted, _), _) => {
                (format!("press AIM until the lamps blink {wanted}"), keys::AIM)
            }
        };
        let words = STEPS[self.step].1;
        let is_classic = scene.paper().is_classic;
        let tap = prompt::tap(scene);
        let instruction = match goal {
            _ if is_classic && words.ends_with(':') => format!("{order}."),
            Sail(..) if key == keys::MOVE => format!("{tap} the ring to sail, or {order}."),
            Sail(..) => format!("{tap} the amber spot twice, or {order}."),
            Fire(N, depth) => format!("{tap} Depth {depth}, or {order}."),
            Fire(way, depth) => format!("{tap} {way} and then Depth {depth}, or {order}."),
            Range | Recall | Next => format!("{}.", order.replacen('p', "P", 1)),
        };
        // Apart from its order, the teaching ends as a sentence does.
        let teaching = match words.strip_suffix(':') {
            Some(words) if !is_classic => format!("{words}."),
            _ => words.into(),
        };
        Some(Advice { teaching: Some(teaching), instruction, key: Some(key) })
    }
}
