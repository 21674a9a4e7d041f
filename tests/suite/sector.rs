//! Code Name: Sector: what a tape cannot check.

use fathom_cartridges::shelf;
use fathom_machine::{Dice, Seat, Sound, Viewer};
use fathom_tools::Harness;

fn start(settings: &str) -> Harness {
    Harness::from_tape(&shelf(), &format!("cartridge sector\nset {settings}")).unwrap()
}

fn is_sunk(harness: &mut Harness) -> bool {
    harness.expect("fact sunk yes").is_ok()
}

/// Presses the lit key, waiting for the depth that the prompt names.
fn follow_the_lesson(harness: &mut Harness) {
    let machine = harness.machine();
    let prompt = harness.show().prompt;
    let key = machine.spec().overlay.name_of(machine.sheet(0).highlights[0]);
    assert!(prompt.contains(&key), "{prompt}");
    if let Some((_, depth)) = prompt.split_once("depth shows ") {
        harness.until(&format!("led \"?{}    \"", &depth[..1])).unwrap();
    }
    harness.press(&key).unwrap();
}

#[test]
fn the_lit_keys_lead_through_the_lesson_in_the_rulebooks_104_presses() {
    let mut harness = start("players=human,cpu3,cpu3,none");
    let mut presses = 1;
    harness.press("TEACH").unwrap();
    while !is_sunk(&mut harness) {
        follow_the_lesson(&mut harness);
        presses += 1;
    }
    assert_eq!(presses, 104);
    harness.run("press RANGE\nexpect led \"103525\"\npress MOVE NEXT").unwrap();
    assert!(!harness.show().ready, "the computers have their ships back");
}

#[test]
fn teach_takes_back_only_the_slip_even_after_other_ships_have_fired() {
    let mut harness = start("lesson=on");
    while !harness.show().prompt.starts_with("F0") {
        follow_the_lesson(&mut harness);
    }
    harness.run("press AIM\nuntil led \"13    \"\npress FIRE TEACH").unwrap();
    harness.run("expect fact turns 9\nexpect fact lesson on").unwrap();
    assert!(harness.show().prompt.starts_with("F0"));
}

#[test]
fn a_click_in_the_close_up_aims_and_a_second_fires() {
    let mut harness = start("lesson=on");
    while !harness.show().prompt.starts_with("F2") {
        assert!(harness.run("click aim-nw").is_err(), "there is no shot yet");
        follow_the_lesson(&mut harness);
    }
    harness.run("click aim-e\nexpect lamps E\nclick aim-nw\nexpect lamps NW").unwrap();
    harness.run("until led \"22    \"\nclick aim-nw\nexpect led \"22OFF1\"").unwrap();
}

#[test]
fn the_lesson_recovers_from_any_wrong_keys() {
    for seed in 0..30 {
        let mut harness = start(["lesson=on", "lesson=on depth=keys"][seed % 2]);
        let mut dice = Dice::new(seed as u64);
        for _ in 0..2000 {
            if is_sunk(&mut harness) {
                break;
            } else if dice.below(5) == 0 {
                harness.press(&fathom_machine::Key::ALL[dice.below(14)].to_string()).unwrap();
            } else if harness.show().prompt.ends_with("goes back to the lesson.") {
                harness.press("TEACH").unwrap();
            } else {
                follow_the_lesson(&mut harness);
            }
        }
        assert!(is_sunk(&mut harness), "seed {seed}: {}", harness.show().prompt);
    }
}

#[test]
fn a_fired_depth_reaches_neither_the_table_nor_a_rival() {
    let [first, second] = ["", "FASTER"].map(|step| {
        let mut harness = start("players=human,human depth=keys");
        harness.press(&format!("AIM {step} FIRE")).unwrap();
        harness
    });
    assert_eq!([first.show().led, second.show().led], ["11SOS ", "12SOS "]);
    assert_eq!(first.machine().sheet(0), second.machine().sheet(0));
    let view = |harness: &Harness, seat| {
        harness.machine().current_match().unwrap().view(Viewer::Seat(Seat(seat)))
    };
    assert_eq!(view(&first, 1), view(&second, 1));
    assert_ne!(view(&first, 0), view(&second, 0));
}

#[test]
fn a_computer_may_not_use_the_sub_finder() {
    let error = start("players=cpu5,human").run("decide ship1 finder").unwrap_err();
    assert!(error.to_string().contains("Only a person"), "{error}");
}

#[test]
fn computers_wait_for_range_between_chases_and_play_on_to_the_target() {
    let mut harness = start("players=human,cpu6,cpu6 target=2 speed=fast");
    let mut chases = 1;
    while !harness.show().over {
        if is_sunk(&mut harness) {
            harness.run("wait 20s\nexpect fact sunk yes\npress RANGE\nuntil fact sunk no").unwrap();
            chases += 1;
        }
        harness.run("press MOVE NEXT\nuntil ready").unwrap();
    }
    assert!((2..=3).contains(&chases));
    harness.expect(&format!("fact chase {chases}")).unwrap();
}

#[test]
fn it_can_be_as_silent_as_the_original() {
    let heard = ["sound=on", "sound=off"].map(|setting| {
        let mut harness = start(setting);
        ["RANGE", "SLOWER", "AIM", "FIRE"].map(|key| {
            harness.press(key).unwrap();
            *harness.machine().handset(0).piezo.sound() != Sound::Silence
        })
    });
    assert_eq!(heard, [[true; 4], [false; 4]]);
}
