use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Dice, Key, Shelf, Ticks};
use fathom_tools::{Harness, Save};

use super::*;
use crate::fake::FakePlatform;
use crate::play::decisions::moves_of;

fn shelf() -> Shelf {
    fathom_cartridges::shelf()
}

fn games() -> Vec<Arc<CartridgeSpec>> {
    let shelf = shelf();
    shelf.cartridges().iter().filter(|spec| spec.options.seating().sides() > 0).cloned().collect()
}

fn switch_on(name: &str, settings: &str) -> Live {
    let spec = Arc::clone(shelf().find(name).unwrap());
    let mut options = spec.options.clone();
    for setting in settings.split_whitespace() {
        options.assign(setting).unwrap();
    }
    let machine = Machine::new(spec, options, 5);
    let tape = TapeWriter::new(&machine);
    Live::new(&FakePlatform::new().shared(), machine, Some(tape))
}

fn wait(live: &mut Live, ticks: u64) {
    let end = live.machine().now() + Ticks(ticks);
    while live.machine().now() < end {
        live.tick().unwrap();
    }
}

fn tap(live: &mut Live, key: Key) {
    live.input(0, Input::Press(key));
    live.input(0, Input::Release(key));
    wait(live, 1);
}

/// Presses keys by their names, and waits after each until the game is ready.
fn press(live: &mut Live, keys: &str) {
    for name in keys.split_whitespace() {
        tap(live, live.machine().spec().overlay.find(name).unwrap());
        while !live.machine().is_ready(0) {
            wait(live, 1);
        }
    }
}

fn press_at_random(live: &mut Live, ticks: u64, dice: &mut Dice) {
    for _ in 0..ticks {
        if dice.below(10) == 0 && !live.machine().is_over() {
            // The last key is left out, since it starts Sector's lesson.
            tap(live, Key::ALL[dice.below(11)]);
        } else {
            wait(live, 1);
        }
    }
}

fn moves(live: &Live) -> Vec<String> {
    moves_of(live.machine()).into_iter().map(|(_, line)| line.action).collect()
}

fn saved(machine: &Machine) -> String {
    machine.save().unwrap().to_string()
}

fn assert_the_tape_is_exact(live: &Live) {
    let tape = live.timelines.present.tape().unwrap().text(live.machine());
    assert_eq!(
        saved(Harness::from_tape(&shelf(), &tape).unwrap().machine()),
        saved(live.machine())
    );
}

/// The people's moves at each stop, until there is nowhere to go.
fn stops(live: &mut Live, travel: Travel) -> Vec<Vec<String>> {
    let mut stops = Vec::new();
    while live.travel(travel) {
        stops.push(moves(live));
        assert!(stops.len() < 1000);
        // The window goes on ticking between the steps of a hold.
        if live.future().is_some() {
            wait(live, 10);
        }
    }
    stops
}

#[test]
fn each_take_back_is_one_turn_of_sea_duel_and_the_last_stops_at_the_start() {
    let mut live = switch_on("sea-duel", "speed=fast");
    press(&mut live, "GO MOVE-N GO GO");
    let second_turn = live.machine().facts(0);
    press(&mut live, "MOVE-E GO FIRE-W GO MOVE-S");
    assert!(live.travel(Travel::TakeBack));
    assert_eq!(live.machine().facts(0), second_turn);
    assert_eq!(stops(&mut live, Travel::TakeBack), [Vec::<String>::new()]);
    assert!(live.machine().current_match().is_some());
}

#[test]
fn every_game_goes_back_to_its_start_and_is_redone_to_the_very_same_machine() {
    for spec in games() {
        let mut live = switch_on(&spec.name, "speed=fast");
        press_at_random(&mut live, 3000, &mut Dice::new(5));
        let latest = saved(live.machine());
        let mut back = stops(&mut live, Travel::TakeBack);
        assert!(back.len() >= 3 && back.is_sorted_by(|a, b| a.len() > b.len()), "{}", spec.name);
        assert_eq!(back.pop(), Some(Vec::new()));
        assert_the_tape_is_exact(&live);
        let mut forward = stops(&mut live, Travel::Redo);
        assert_eq!(saved(live.machine()), latest, "{}", spec.name);
        forward.pop();
        back.reverse();
        // Captain Sonar's panel ends a turn by itself, and a stop that it has passed is left out.
        if spec.name == "captain-sonar" {
            back.retain(|stop| forward.contains(stop));
        }
        assert_eq!(forward, back, "{}", spec.name);
        wait(&mut live, 1);
        assert_the_tape_is_exact(&live);
    }
}

#[test]
fn a_continued_game_goes_back_past_its_save_and_comes_forward_again() {
    for spec in games() {
        let mut played = switch_on(&spec.name, "speed=fast");
        press_at_random(&mut played, 2000, &mut Dice::new(6));
        let loaded = Save::of(played.machine()).unwrap().resume(&shelf()).unwrap();
        let mut live = Live::new(&FakePlatform::new().shared(), loaded, None);
        press_at_random(&mut live, 500, &mut Dice::new(7));
        let latest = saved(live.machine());
        let all = moves(&live);
        let back = stops(&mut live, Travel::TakeBack);
        assert!(back.len() >= 3 && back.iter().all(|stop| all.starts_with(stop)), "{}", spec.name);
        assert_eq!(moves(&live), Vec::<String>::new(), "{}", spec.name);
        assert!(stops(&mut live, Travel::Redo).len() >= 3, "{}", spec.name);
        assert_eq!(saved(live.machine()), latest, "{}", spec.name);
    }
}

#[test]
fn redo_outlives_a_draft_and_the_same_move_but_not_a_different_one() {
    let mut live = switch_on("sea-duel", "speed=fast");
    press(&mut live, "GO MOVE-N GO GO MOVE-E GO GO MOVE-S GO GO");
    let all = moves(&live);
    stops(&mut live, Travel::TakeBack);
    press(&mut live, "MOVE-W CLEAR MOVE-N GO GO");
    assert_eq!(stops(&mut live, Travel::Redo), [&all[..6], &all]);
    stops(&mut live, Travel::TakeBack);
    press(&mut live, "MOVE-W GO GO");
    assert!(!live.travel(Travel::Redo));
    assert_the_tape_is_exact(&live);
}

#[test]
fn going_back_never_reaches_the_game_before() {
    let mut live = switch_on("sea-duel", "speed=fast limit=1");
    press(&mut live, "GO MOVE-N GO GO GO GO MOVE-E");
    let second_game = live.machine().current_match().unwrap().seed();
    assert_eq!(stops(&mut live, Travel::TakeBack).len(), 1);
    assert!(live.travel(Travel::Rewind(Ticks(9999))));
    assert_eq!(live.machine().current_match().unwrap().seed(), second_game);
}

#[test]
fn a_move_can_be_taken_back_after_an_hour_of_thought() {
    let mut live = switch_on("sea-duel", "speed=fast");
    press(&mut live, "GO MOVE-N GO GO");
    wait(&mut live, Ticks::seconds(3600).0);
    assert_eq!(stops(&mut live, Travel::TakeBack), [Vec::<String>::new()]);
    assert_the_tape_is_exact(&live);
}

#[test]
fn an_image_is_wound_back_and_forward_to_the_very_machine_until_a_key_is_pressed() {
    let mut live = switch_on("sea-wall", "");
    let mut dice = Dice::new(5);
    for span in [1, 250, 7, 4000, 90] {
        press_at_random(&mut live, 300, &mut dice);
        let then = live.machine().clone();
        press_at_random(&mut live, span, &mut dice);
        let latest = live.machine().clone();
        assert!(live.travel(Travel::Rewind(Ticks(span + 20))));
        assert!(live.travel(Travel::Forward(Ticks(20))));
        assert!(live.machine().outputs(0) == then.outputs(0), "after {span}");
        assert_eq!(saved(live.machine()), saved(&then));
        assert!(live.travel(Travel::Forward(Ticks(span))));
        assert_eq!(saved(live.machine()), saved(&latest));
    }
    live.travel(Travel::Rewind(Ticks(100)));
    tap(&mut live, Key::K11);
    assert!(!live.travel(Travel::Forward(Ticks(1))));
    assert_the_tape_is_exact(&live);
}

#[test]
fn a_quarter_of_an_hour_of_an_image_is_remembered_and_no_more_than_a_minute_beyond() {
    let mut live = switch_on("sea-wall", "clock=100");
    wait(&mut live, Ticks::seconds(20 * 60 + 30).0);
    live.travel(Travel::Rewind(Ticks::seconds(3600)));
    assert_eq!(live.machine().now(), Ticks::seconds(5 * 60));
}
