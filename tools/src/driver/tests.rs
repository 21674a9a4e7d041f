use std::sync::Arc;

use fathom_machine::{Key, Ticks};

use super::*;

const TICKS: Ticks = Ticks::seconds(30);

type Log = Vec<(Ticks, Event)>;

impl Recorder for Log {
    fn record(&mut self, machine: &Machine, event: &Event) {
        self.push((machine.now(), event.clone()));
    }
}

/// Has an answer only on every third call.
#[derive(Default)]
struct Slow {
    calls: usize,
}

impl Decider for Slow {
    fn decide(&mut self, game: &dyn Match, request: &Request) -> Result<Option<String>, Error> {
        self.calls += 1;
        if self.calls.is_multiple_of(3) { ThinkNow.decide(game, request) } else { Ok(None) }
    }
}

/// Always gives the same answer.
struct Fixed(Option<&'static str>);

impl Decider for Fixed {
    fn decide(&mut self, _: &dyn Match, _: &Request) -> Result<Option<String>, Error> {
        Ok(self.0.map(String::from))
    }
}

fn game_between_computers() -> Driver<Log> {
    let spec = Arc::clone(fathom_cartridges::shelf().find("sea-duel").unwrap());
    let mut options = spec.options.clone();
    options.assign("players=cpu1,cpu2").unwrap();
    let mut machine = Machine::new(spec, options, 7);
    machine.start_match();
    Driver::recording(machine, Log::new())
}

fn saved(driver: &Driver<Log>) -> String {
    driver.machine().save().unwrap().to_string()
}

#[test]
fn a_slow_decider_holds_the_clock_and_changes_nothing_else() {
    let mut prompt = game_between_computers();
    while prompt.machine().now() < TICKS {
        assert_eq!(prompt.tick(&mut ThinkNow), Ok(true));
    }

    let mut late = game_between_computers();
    let mut slow = Slow::default();
    let mut waits = 0;
    while late.machine().now() < TICKS {
        waits += usize::from(!late.tick(&mut slow).unwrap());
    }

    assert!(waits > 0);
    assert_eq!(waits, 2 * prompt.recorder.len());
    assert_eq!(late.recorder, prompt.recorder);
    assert_eq!(saved(&late), saved(&prompt));
}

#[test]
fn recorded_events_replay_the_game_with_no_computer_thinking() {
    let mut original = game_between_computers();
    original.input(0, Input::Knob(9));
    while original.machine().now() < TICKS {
        original.tick(&mut ThinkNow).unwrap();
    }
    original.power_cycle();
    original.input(0, Input::Press(Key::ALL[0]));
    original.tick(&mut ThinkNow).unwrap();

    let mut copy = game_between_computers();
    while copy.machine().now() < original.machine().now() {
        let now = copy.machine().now();
        for (_, event) in original.recorder.iter().filter(|(at, _)| *at == now) {
            copy.replay(event).unwrap();
        }
        assert_eq!(copy.tick(&mut Fixed(None)), Ok(true));
    }
    assert_eq!(saved(&copy), saved(&original));
}

#[test]
fn a_refused_decision_is_an_error_and_is_not_recorded() {
    let mut driver = game_between_computers();
    let error = (0..TICKS.0).find_map(|_| driver.tick(&mut Fixed(Some("nonsense"))).err());
    let message = error.unwrap().to_string();
    assert!(message.contains("chose \"nonsense\", which is refused: "), "{message}");
    assert_eq!(driver.recorder, []);
}
