//! Files that are picked or dropped, and those that are handed back.

use fathom_tools::FileAtHand;

use super::user::{User, launch};
use crate::fake::{FakePlatform, Network};
use crate::platform::Abilities;
use crate::session::Session;

const SAVE: &str = include_str!("../../../../tests/formats/save-1-sea-duel.save");
const LINKED_SAVE: &str = include_str!("../../../../tests/formats/save-1-linked.save");
const MAP: &str = include_str!("../../../../tests/formats/map-1.txt");

fn having_opened(files: &[(&str, &str)]) -> User {
    let abilities =
        Abilities { store: true, export: true, trade_files: true, ..Abilities::default() };
    let mut user = User::on(&FakePlatform::with(abilities, Network::default()), launch());
    let at_hand = |&(name, text): &(&str, &str)| FileAtHand {
        name: name.into(),
        bytes: text.as_bytes().into(),
    };
    user.app.open_files(&files.iter().map(at_hand).collect::<Vec<_>>());
    user.wait(2);
    user
}

fn actions_played(user: &User) -> usize {
    user.machine().current_match().unwrap().played()
}

#[test]
fn a_save_opens_as_people_keep_it() {
    let actions = SAVE.lines().filter(|line| line.starts_with("game.act ")).count();
    for (name, text) in [
        ("game.save", SAVE.to_owned()),
        ("GAME.SAVE", SAVE.replace('\n', "\r\n")),
        ("game.save.txt", format!("\u{feff}{SAVE}")),
        ("game (1)", format!("\n\n{SAVE}")),
    ] {
        assert_eq!(actions_played(&having_opened(&[(name, &text)])), actions, "{name}");
    }
}

#[test]
fn a_tape_finds_the_files_that_come_with_it_and_names_one_that_does_not() {
    let tape = ("on.tape", "load saves/Game.save\nwait 600\n");
    let user = having_opened(&[tape, ("game.save", SAVE)]);
    assert!(matches!(user.app.session(), Some(Session::Watching(_))));
    assert!(actions_played(&user) > 0);

    let user = having_opened(&[
        ("m.tape", "cartridge captain-sonar\nset map=reef.txt\nwait 600\n"),
        ("reef.txt", MAP),
    ]);
    assert!(matches!(user.app.session(), Some(Session::Watching(_))), "{}", user.app.notice());

    let user = having_opened(&[tape]);
    assert!(user.app.session().is_none());
    assert!(user.app.notice().contains("Game.save"), "{}", user.app.notice());
}

#[test]
fn a_file_that_cannot_be_opened_is_named_with_the_cause() {
    for (name, text, cause) in [
        ("night.save", LINKED_SAVE, "only Fathom for the desktop"),
        ("cut.save", &SAVE[..SAVE.len() / 2], ""),
        ("mine.cfg", "title = Mine", "together with its image"),
        ("photo.jpg", "not an image", ""),
        ("notes.txt", "milk, eggs", ""),
    ] {
        let user = having_opened(&[(name, text)]);
        let notice = user.app.notice();
        assert!(notice.contains(name) && notice.contains(cause), "{notice}");
        assert!(user.app.session().is_none(), "{name}");
    }
}
