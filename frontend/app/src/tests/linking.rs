//! Two apps, linked over a fake network.

use super::user::{User, by_tape, launch};
use super::{QUICK_SAVE, SETTINGS, UNFINISHED};
use crate::fake::{FakePlatform, Network};
use crate::link::Phase;
use crate::pages::Kind;
use crate::platform::Abilities;
use crate::session::Session;

pub struct Pair {
    pub host: User,
    pub guest: User,
}

fn invitation(host: &User) -> (String, String) {
    let Some(Session::Hosting(host)) = host.app.session() else { panic!("it is not hosting") };
    (host.address().to_string(), host.code().into())
}

impl Pair {
    /// The host is in the lobby of a game, and the guest on the page for joining.
    pub fn apart(title: &str) -> Self {
        let network = Network::default();
        let [mut host, mut guest] = [(); 2]
            .map(|()| User::on(&FakePlatform::with(Abilities::ALL, network.clone()), launch()));
        host.click(title);
        host.press("H");
        guest.click("Join a linked game");
        Self { host, guest }
    }

    pub fn in_the_lobby(title: &str) -> Self {
        let mut pair = Self::apart(title);
        let (address, code) = invitation(&pair.host);
        pair.guest.type_text(&address);
        pair.guest.press("Tab");
        pair.guest.type_text(&code.to_lowercase());
        pair.guest.press("Enter");
        pair.until_both(Phase::Lobby);
        pair
    }

    pub fn playing(title: &str) -> Self {
        let mut pair = Self::in_the_lobby(title);
        pair.host.press("Enter");
        pair.until_both(Phase::Playing);
        pair
    }

    pub fn wait(&mut self, ticks: usize) {
        for _ in 0..ticks {
            self.host.wait(1);
            self.guest.wait(1);
        }
    }

    #[track_caller]
    pub fn until_both(&mut self, phase: Phase) {
        let has_it = |user: &User| user.app.session().and_then(Session::phase) == Some(phase);
        for _ in 0..2000 {
            self.wait(1);
            if has_it(&self.host) && has_it(&self.guest) {
                return self.wait(3);
            }
        }
        panic!("{} / {}", self.host.words(), self.guest.words());
    }
}

#[test]
fn a_guest_joins_takes_a_name_and_a_seat_by_pointer_alone() {
    let mut pair = Pair::apart("Captain Sonar");
    let (address, code) = invitation(&pair.host);
    pair.guest.resize((360.0, 640.0));
    for (field, text) in [("The host's address", address), ("The code", code + "X")] {
        pair.guest.click(field);
        for character in text.chars() {
            pair.guest.click(&character.to_string());
        }
    }
    pair.guest.click("Delete");
    pair.guest.click("Join");
    pair.until_both(Phase::Lobby);

    let seat = pair.host.app.session().unwrap().spec().options.seating().seats[7].title.clone();
    for label in ["Name", "A", "L", "Space", "B", "Done", &format!("{seat}: Free (Computer 10)")] {
        pair.guest.click(label);
        pair.wait(2);
    }
    assert!(pair.host.words().contains(&format!("{seat} Al B")), "{}", pair.host.words());
    assert!(pair.guest.platform.disk.text(SETTINGS).contains("name = \"Al B\""));
    pair.host.click("Start the game");
    pair.until_both(Phase::Playing);
    pair.guest.is_in_the_game();
}

#[test]
fn a_call_that_fails_says_why_and_leaves_no_ticket() {
    for (address, why) in [
        ("nowhere", "\"nowhere\" is not an address"),
        ("127.0.0.1:1", "nobody is hosting at 127.0.0.1:1"),
        ("127.0.0.1:4747", "did not take the code WRONG"),
    ] {
        let mut pair = Pair::apart("Sea Duel");
        pair.guest.type_text(address);
        pair.guest.press("Enter W R O N G Enter");
        pair.wait(60);
        assert!(pair.guest.words().contains(why), "{}", pair.guest.words());
        assert!(
            !pair.guest.platform.disk.paths().iter().any(|path| path.starts_with("home/tickets"))
        );
    }
}

#[test]
fn a_lost_connection_pauses_both_and_a_key_that_was_on_its_way_counts_once() {
    let mut pair = Pair::playing("Sea Duel");
    // Going back, saving and loading are off.
    pair.host.press("Left Enter PgUp F5 F8");
    pair.guest.press("Up");
    pair.wait(5);

    pair.host.platform.network.set_cut(true);
    pair.guest.press("Shift+Right");
    pair.until_both(Phase::Paused);
    assert!(pair.host.words().contains("Waiting for Guest"));
    assert!(pair.guest.words().contains("Calling again"));

    pair.host.platform.network.set_cut(false);
    pair.until_both(Phase::Playing);
    pair.guest.press("Enter Enter");
    pair.host.press("Enter");
    pair.wait(1000);
    let mut unlinked = by_tape(
        "sea-duel",
        "set players=human,human handset.sub=2\npress GO MOVE-W GO GO\n\
         handset 2\npress MOVE-N FIRE-E GO GO\nuntil ready",
    );
    pair.guest.until_it_shows(&unlinked);
    unlinked.run("handset 1").unwrap();
    pair.host.until_it_shows(&unlinked);
    assert!(!pair.host.has_file(QUICK_SAVE));
}

#[test]
fn a_killed_guest_is_offered_its_game_again_and_so_is_a_killed_host() {
    let Pair { host, guest } = Pair::playing("Sea Duel");
    let mut pair = Pair { host, guest: guest.kill_and_open(launch()) };
    pair.host.until_it_says("Waiting for Guest, who");
    pair.guest.click("Join a linked game");
    pair.guest.press("Enter");
    pair.until_both(Phase::Playing);

    pair.host = pair.host.kill_and_open(launch());
    assert!(pair.host.words().contains("Continue, as host"));
    pair.host.press("Enter");
    pair.until_both(Phase::Playing);
    pair.guest.press("Up");
    pair.wait(5);
    pair.host.until_file_has(UNFINISHED, "handset3.draft move-n");
}

#[test]
fn the_host_can_give_a_missing_guests_seat_to_the_computer_but_not_by_a_stray_key() {
    let Pair { mut host, guest } = Pair::playing("Sea Duel");
    drop(guest);
    host.until_it_says("Waiting for Guest, who");
    host.press("Enter Enter");
    host.is_on(Kind::Room);
    host.press("Enter Right Enter");
    host.is_in_the_game();
    host.until_file_has(UNFINISHED, "set seat.sub=cpu4");
}

#[test]
fn a_host_that_leaves_is_asked_first_and_its_guest_is_back_at_the_shelf() {
    let mut pair = Pair::in_the_lobby("Sea Duel");
    pair.guest.press("F1");
    pair.host.press("Esc");
    pair.host.click("Yes, leave it");
    pair.wait(3);
    pair.host.is_on(Kind::Shelf);
    pair.guest.is_on(Kind::Shelf);
    assert_eq!(pair.guest.app.notice(), "The link has ended: the host has closed the game");
}

#[test]
fn the_other_players_name_stands_clear_of_the_hints() {
    let mut pair = Pair::playing("Sea Duel");
    // The notice that the guest has joined lies over the name at first.
    pair.wait(600);
    let scene = pair.host.scene();
    let line = crate::look::status::line(scene.frame);
    let mut texts = scene.texts();
    texts.retain(|(_, _, area)| line.contains(area.centre()));
    texts.sort_by(|one, other| one.2.x.total_cmp(&other.2.x));
    let [.., (_, _, last_hint), (words, _, company), ("linked", ..)] = texts[..] else {
        panic!("{texts:?}")
    };
    assert!(words.starts_with("With") || words.starts_with("Waiting for"), "{words}");
    assert!(company.x - last_hint.right() >= 17.0, "{last_hint:?} and {company:?}");
}
