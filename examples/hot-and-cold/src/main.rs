//! Hot and Cold: one of the twelve keys hides a wreck, and each dive tells only the diver how far
//! off it is. The first to find it wins.

use fathom::cartridges::duel::{self, Game, KeyGame, KeyPanel, Rules};
use fathom::machine::*;

/// The key that a seat has dived at, from 0, and its distance from the wreck.
type Dive = (usize, usize);

#[derive(Clone)]
struct Sea {
    wreck: usize,
    dives: Vec<(Seat, usize)>,
}

fn distance(a: usize, b: usize) -> usize {
    (a % 3).abs_diff(b % 3) + (a / 3).abs_diff(b / 3)
}

impl Rules for Sea {
    type Action = usize;
    type Event = ();
    type View = Vec<Dive>;

    fn new(_: &Options, dice: &mut Dice) -> Self {
        Self { wreck: dice.below(12), dives: Vec::new() }
    }

    fn awaited(&self) -> Seats {
        self.outcome().is_none().then_some(Seat(self.dives.len() % 2)).into_iter().collect()
    }

    fn apply(&mut self, seat: Seat, &key: &usize, _: &mut Dice) -> Result<Vec<()>, Refusal> {
        if !Self::legal_actions(&self.view(Viewer::Seat(seat))).contains(&key) {
            return Err(Refusal::new("Dive somewhere new."));
        }
        self.dives.push((seat, key));
        Ok(Vec::new())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.dives.last().filter(|dive| dive.1 == self.wreck).map(|dive| Outcome::Won(dive.0.0))
    }

    fn view(&self, viewer: Viewer) -> Vec<Dive> {
        let known = self.dives.iter().filter(|dive| viewer.knows(dive.0));
        known.map(|&(_, key)| (key, distance(key, self.wreck))).collect()
    }

    fn project(_: &(), _: Viewer) -> Option<()> {
        None
    }

    fn legal_actions(view: &Vec<Dive>) -> Vec<usize> {
        (0..12).filter(|&key| view.iter().all(|dive| dive.0 != key)).collect()
    }

    fn redraw_secrets(&mut self, seat: Seat, dice: &mut Dice) {
        for dive in self.dives.iter_mut().filter(|dive| dive.0 != seat) {
            dive.1 = (self.wreck + 1 + dice.below(11)) % 12;
        }
    }
}

#[derive(Clone, Copy)]
struct HotAndCold;

impl Game for HotAndCold {
    type Rules = Sea;
    type Tracker = ();
    type Panel = KeyPanel<Self>;

    fn decide(view: &Vec<Dive>, _: &(), level: u8, dice: &mut Dice) -> Vec<usize> {
        let remembered = || view.iter().rev().take(usize::from(level) / 2);
        let mut keys = Sea::legal_actions(view);
        keys.retain(|&key| remembered().all(|dive| distance(dive.0, key) == dive.1));
        dice.pick(&keys).copied().into_iter().collect()
    }
}

impl KeyGame for HotAndCold {
    fn action(key: Key, _: &Vec<Dive>) -> Option<usize> {
        Some(key as usize)
    }

    fn displays(view: &Vec<Dive>) -> (Picture, LedPanel) {
        let mut lcd = Picture::BLANK;
        let mut led = LedPanel::default();
        for (key, distance) in view {
            lcd.set(3 + 5 * (key % 3) as i32, 2 + 4 * (key / 3) as i32);
            led.write(0, &format!("{:>2} OF{distance}", key + 1));
        }
        (lcd, led)
    }

    fn prompt(_: &Vec<Dive>) -> String {
        "Press a key to dive there. The digits say how many keys off you are.".into()
    }
}

fn cartridge() -> CartridgeSpec {
    let name = |key: Key| (key as usize + 1).to_string();
    let caps = Key::ALL[..12].iter().map(|&key| KeyCap::new(key, &name(key), &name(key), "Dive"));
    let overlay = caps.fold(Overlay::new(Colour::hex(0x8a4a1f)), Overlay::key);
    let first = Seating::default().side(Player::Human, &[("one", "Diver 1")]);
    let seating = first.side(Player::Cpu(3), &[("two", "Diver 2")]);
    CartridgeSpec::new("hot-and-cold", "Hot and Cold", overlay, duel::cartridge::<HotAndCold>)
        .boxed("Find the wreck first.", Picture::BLANK, "Each dive says how far off it was.")
        .with_options(Options::new(seating, Vec::new()))
}

fn main() -> std::process::ExitCode {
    fathom::run(&fathom::cartridges::shelf().with(cartridge()))
}

#[cfg(test)]
mod tests;
