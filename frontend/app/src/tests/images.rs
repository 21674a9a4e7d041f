//! Opening an image, labelling its keys, and working on a source.

use fathom_machine::{Fact, Key};
use fathom_tools::assembler::assemble;

use super::layout::check;
use super::user::{PHONE, User, launch};
use crate::fake::FakePlatform;
use crate::pages::Kind;
use crate::{Event, Launch};

const SOURCE: &str = "/games/src/game.asm";
const IMAGE: &str = "/games/game.bin";
const LABEL: &str = "/games/game.cfg";
const SHELF: &str = "home/shelf.txt";

/// A program that puts a number on the O lines, some instructions after its start.
fn source(number: u8, delay: usize) -> String {
    format!("cpu tms1100\n{}go: tcy {number}\ntya\ntdo\nstop: br stop\n", "cla\n".repeat(delay))
}

fn image(number: u8) -> Vec<u8> {
    assemble(&source(number, 0)).unwrap().rom().into()
}

fn having_picked(labels: &[&str]) -> User {
    let platform = FakePlatform::new();
    platform.disk.put(SOURCE, source(1, 0));
    platform.disk.put(IMAGE, image(1));
    platform.disk.put("/games/notes.txt", "");
    let mut user = User::on(&platform, Launch { tape: None, ..launch() });
    user.click("Open a ROM image");
    for label in labels {
        user.click(label);
    }
    user
}

fn fact(user: &User, name: &str) -> String {
    user.machine()
        .facts(0)
        .iter()
        .find(|fact| fact.0 == name)
        .map(|fact| Fact::to_string(fact.1))
        .unwrap()
}

#[test]
fn an_image_is_picked_and_stays_on_the_shelf_until_it_is_taken_off() {
    let mut user = having_picked(&[]);
    check(&mut user, Kind::Files);
    assert!(!user.words().contains("notes.txt"));
    user.click("All files");
    user.click("notes.txt");
    assert!(user.app.notice().contains("notes.txt: an image is 2048 bytes"));
    user.click("game.bin");
    user.is_in_the_game();
    assert_eq!(user.platform.disk.text(SHELF), format!("fathom-shelf 1\n{IMAGE}\n"));

    user.press("Esc");
    user.click("game");
    user.click("Take it off the shelf");
    user.is_on(Kind::Shelf);
    assert!(!user.labels().contains(&"game".into()));
    assert_eq!(user.platform.disk.text(SHELF), "fathom-shelf 1\n");
}

#[test]
fn the_list_of_opened_images_is_read_as_people_save_it_and_a_newer_one_is_left_alone() {
    let sample = include_str!("../../../../tests/formats/shelf-1.txt");
    let platform = FakePlatform::new();
    let list = platform.storage().opened_images();
    for text in [sample.into(), format!("\u{feff}\n{}", sample.replace('\n', " \r\n\r\n"))] {
        platform.disk.put(SHELF, text);
        assert_eq!(list.read().unwrap(), ["/games/bomber.bin", "/programs/My Game/game.asm"]);
    }
    platform.disk.put(SHELF, "fathom-shelf 2\n");
    list.add(IMAGE);
    platform.run_jobs();
    assert_eq!(platform.disk.text(SHELF), "fathom-shelf 2\n");
}

#[test]
fn a_power_cycle_reads_the_image_again_and_keeps_the_wiring() {
    let mut user = having_picked(&["game.bin"]);
    assert_eq!(fact(&user, "o"), "8");
    user.click("Output table: 0");
    user.press("F6");
    assert_eq!(fact(&user, "o"), "1");
    user.platform.disk.put(IMAGE, image(2));
    user.press("F6");
    assert_eq!(fact(&user, "o"), "2");
    user.platform.disk.put(IMAGE, "half written");
    user.press("F6");
    assert!(user.app.notice().contains("this file has 12") && fact(&user, "o") == "2");
}

#[test]
fn a_saved_source_runs_again_and_its_errors_show_while_the_last_build_goes_on() {
    let mut user = having_picked(&["src/", "game.asm"]);
    user.click("Output table: 0");
    user.platform.disk.put(SOURCE, source(3, 0));
    user.until(|user| fact(user, "o") == "3");

    user.platform.disk.put(SOURCE, source(16, 0) + " foo");
    user.until_it_says("The source now has 2 errors");
    assert!(user.words().contains("the operand of TCY, 16, is out of range"));
    let clocks = fact(&user, "clocks");
    user.wait(30);
    assert!(fact(&user, "o") == "3" && fact(&user, "clocks") != clocks);

    // Mending it to what it was starts nothing again.
    user.platform.disk.put(SOURCE, source(3, 0));
    user.until(|user| !user.words().contains("error"));
    assert!(fact(&user, "clocks").parse::<u64>().unwrap() > clocks.parse().unwrap());

    // A breakpoint moves with its line.
    user.click("Code");
    user.click("Set a breakpoint at $3C2");
    user.platform.disk.put(SOURCE, source(4, 3));
    user.until(|user| fact(user, "halted") == "yes");
    assert!(user.words().contains("Next, at $3C5 (GO+2): TDO."));
    user.press("N");
    assert_eq!(fact(&user, "o"), "4");
    user.press("B");
    assert_eq!(fact(&user, "o"), "0");
}

#[test]
fn keys_are_labelled_in_the_label_file_whose_other_lines_stay() {
    let mut user = having_picked(&[]);
    user.platform.disk.put(LABEL, "# Mine\nKEY2 = Old  # a note\nkey3 =\n");
    user.click("game.bin");
    user.press("4");
    user.click("Play");
    let clocks = fact(&user, "clocks");
    user.click("Label the keys");
    check(&mut user, Kind::KeyLabels);
    user.type_text("go#1");
    user.press("Tab Delete U P Enter");
    user.is_in_the_game();
    assert_eq!(
        user.platform.disk.text(LABEL),
        "# Mine\nkey2 = \"up\"  # a note\nkey3 =\nkey1 = \"go#1\"\n"
    );
    assert!(user.words().contains("go#1") && fact(&user, "clocks") == clocks);
    user.press("F6");
    assert_eq!(user.machine().spec().overlay.cap(Key::K1).unwrap().label, "go#1");
}

#[test]
fn two_fingers_hold_two_keys() {
    let mut user = having_picked(&["game.bin"]);
    user.resize(PHONE);
    let [one, other] = ["1", "6"].map(|label| user.control(label).area.centre());
    let held =
        |user: &User| [Key::K1, Key::K6].map(|key| user.machine().handset(0).keypad().is_held(key));
    user.app.event(Event::PointerDown(one));
    user.app.event(Event::Pinch { at: one, factor: 1.0 });
    user.app.event(Event::OtherFingerDown(other));
    assert_eq!(held(&user), [true, true]);
    user.app.event(Event::FingerUp(one));
    assert_eq!(held(&user), [false, true]);
    user.app.event(Event::FocusLost);
    assert_eq!(held(&user), [false, false]);
}
