//! Linked games between separate processes on loopback.

use std::fmt::Write as _;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Result, ensure};
use fathom_cartridges::shelf;
use fathom_machine::Dice;
use fathom_tests::desktop::Process;
use fathom_tests::link::{Faults, Host, Proxy};
use fathom_tools::Harness;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::FATHOM;

/// A short game of a cartridge for two guests.
#[derive(Clone, Copy)]
pub struct Bout {
    pub game: &'static str,
    pub settings: &'static str,
    pub seats: [&'static str; 2],
    /// Pressed at random.
    pub keys: &'static str,
}

pub const BOUTS: [Bout; 5] = [
    Bout {
        game: "sea-duel",
        settings: "limit=2 ending=points",
        seats: ["ship", "sub"],
        keys: "MOVE-N MOVE-W FIRE-N FIRE-W FIRE-E FIRE-S GO GO",
    },
    Bout {
        game: "sector",
        settings: "players=human,human limit=6 depth=keys sleep=off",
        seats: ["ship1", "ship2"],
        keys: "RANGE FASTER FASTER LEFT MOVE NEXT",
    },
    Bout {
        game: "captain-sonar",
        settings: "limit=5 pause=every",
        seats: ["blue-captain", "red-captain"],
        keys: "GO NORTH EAST SOUTH WEST TORPEDO",
    },
    Bout {
        game: "trackangel",
        settings: "limit=4",
        seats: ["south", "north"],
        keys: "AHEAD LEFT PING TUBE-2 GO GO",
    },
    Bout {
        game: "starfleet",
        settings: "limit=4",
        seats: ["player1", "player2"],
        keys: "BUILD SEND SEND LEFT PLANET GO",
    },
];

pub struct Table(pub TempDir);

impl Table {
    pub fn new() -> Result<Self> {
        Ok(Self(tempfile::tempdir()?))
    }

    pub fn host(&self, arguments: &str) -> Result<Host> {
        Host::start(Path::new(FATHOM), self.0.path(), arguments)
    }

    /// A guest that is named after its seat, and driven by its standard input.
    pub fn guest(&self, address: &str, code: &str, seat: &str, tape: &str) -> Result<Process> {
        let mut command = Command::new(FATHOM);
        command
            .args(["join", address, code, "--seat", seat, "--name", seat, "--run", "-"])
            .env("FATHOM_HOME", self.0.path());
        let mut guest = Process(
            command
                .stdin(Stdio::piped())
                .stdout(fs::File::create(self.0.path().join(seat))?)
                .spawn()?,
        );
        more(&mut guest, tape)?;
        Ok(guest)
    }

    /// Ends a guest's tape, and returns its last `show`.
    pub fn last_show(&self, mut guest: Process, seat: &str) -> Result<Value> {
        drop(guest.0.stdin.take());
        ensure!(guest.ended()?.success(), "the tape of {seat} failed");
        Ok(serde_json::from_str(
            fs::read_to_string(self.0.path().join(seat))?.lines().last().unwrap_or("null"),
        )?)
    }

    fn wait_for_shows(&self, seat: &str, count: usize) -> Result<()> {
        fathom_tests::desktop::wait_for("a show", || {
            Ok(fs::read_to_string(self.0.path().join(seat))?.lines().count() >= count)
        })
    }
}

pub fn more(guest: &mut Process, tape: &str) -> Result<()> {
    guest.0.stdin.iter_mut().try_for_each(|pipe| writeln!(pipe, "{tape}"))?;
    Ok(())
}

const TO_THE_END: &str = "until over\nuntil ready\nshow";

impl Bout {
    pub fn arguments(self, seed: u64) -> String {
        format!(
            "{} --seed {seed} --rate 600 --set speed=fast --set {}",
            self.game,
            self.settings.replace(' ', " --set ")
        )
    }

    /// Plays it with no link, on two handsets of one machine. Returns each one's tape, and the end.
    fn rehearse(self) -> Result<([String; 2], Harness)> {
        let [first, second] = self.seats;
        let mut dice = Dice::new(4);
        let header = format!(
            "cartridge {}\nseed 4\nset players=human,human speed=fast {}\nset handset.{first}=2 handset.{second}=3",
            self.game, self.settings
        );
        let mut machine = Harness::from_tape(&shelf(), &header)?.machine().clone();
        machine.start_match();
        let mut harness = Harness::new(machine);
        let mut tapes = [String::new(), String::new()];
        let keys = self.keys.split(' ').collect::<Vec<_>>();
        while !harness.machine().is_over() {
            harness.run("wait 1")?;
            if let Some(guest) = (0..2)
                .find(|guest| harness.machine().is_ready(guest + 1) && !harness.machine().is_over())
            {
                let press = format!("press {}", keys[dice.below(keys.len())]);
                harness.run(&format!("handset {}\n{press}", guest + 2))?;
                writeln!(tapes[guest], "{press}")?;
            }
        }
        Ok((tapes, harness))
    }

    fn assert_shows_as_rehearsed(
        self,
        table: &Table,
        guests: [Process; 2],
        mut rehearsal: Harness,
    ) -> Result<()> {
        for ((guest, seat), handset) in guests.into_iter().zip(self.seats).zip(2..) {
            rehearsal.run(&format!("handset {handset}\nuntil ready"))?;
            let seen = table.last_show(guest, seat)?;
            let wanted = rehearsal.show();
            assert_eq!(
                (&seen["led"], &seen["prompt"], &seen["facts"]),
                (&json!(wanted.led), &json!(wanted.prompt), &json!({})),
                "{seat}"
            );
        }
        Ok(())
    }

    /// Returns how many connections it took.
    fn play(self, faults: Faults) -> Result<usize> {
        let table = Table::new()?;
        let (tapes, rehearsal) = self.rehearse()?;
        let mut host = table.host(&self.arguments(4))?;
        let proxy = Proxy::start(&host.address, faults)?;
        let guest = |index: usize| {
            table.guest(
                &proxy.address,
                &host.code,
                self.seats[index],
                &(tapes[index].clone() + "until over\nuntil ready\nshow"),
            )
        };
        let guests = [guest(0)?, guest(1)?];
        let ending = host.next("over")?;
        let wanted = json!(rehearsal.show().facts);
        for (name, fact) in ending["facts"]
            .as_object()
            .into_iter()
            .flatten()
            .filter(|fact| !["phase", "choice"].contains(&fact.0.as_str()))
        {
            assert_eq!(fact, &wanted[name], "{name} of {}", self.game);
        }
        // A host leaves when its guests have, so one that is cut off at the very end finds nobody.
        if faults.cuts_after.is_none() {
            self.assert_shows_as_rehearsed(&table, guests, rehearsal)?;
            assert!(host.process.ended()?.success());
        }
        Ok(proxy.calls.load(Ordering::Relaxed))
    }
}

#[test]
fn a_whole_game_of_each_cartridge_ends_as_it_does_with_no_link() -> Result<()> {
    BOUTS.into_iter().try_for_each(|bout| bout.play(Faults::default()).map(drop))
}

#[test]
fn so_it_does_when_the_line_is_slow_and_split_and_cut() {
    let faults = Faults {
        delay: Duration::from_millis(150),
        splits: true,
        cuts_after: Some(Duration::from_millis(1900)),
    };
    let games = BOUTS.map(|bout| std::thread::spawn(move || bout.play(faults)));
    for game in games {
        assert!(game.join().unwrap().unwrap() > 4, "each guest was cut off");
    }
}

#[test]
fn eight_guests_play_captain_sonar_in_real_time() -> Result<()> {
    let table = Table::new()?;
    let host = table.host("captain-sonar --guests 8 --rate 240 --seed 1 --set mode=realtime --set map=deeps --set limit=3")?;
    let orders = [
        ("captain", "press GO NORTH NORTH NORTH"),
        ("mate", "press TORPEDO SILENCE SILENCE"),
        ("engineer", "press GO GO GO"),
        ("radio", ""),
    ];
    let mut guests = Vec::new();
    for (side, (station, tape)) in
        ["blue", "red"].into_iter().flat_map(|side| orders.map(|order| (side, order)))
    {
        let seat = format!("{side}-{station}");
        guests.push((
            table.guest(&host.address, &host.code, &seat, &format!("{tape}\n{TO_THE_END}"))?,
            seat,
        ));
    }
    let facts = &host.next("over")?["facts"];
    assert_eq!(
        (&facts["result"], &facts["blue.moves"], &facts["red.moves"]),
        (&json!("draw"), &json!(3), &json!(3)),
        "{facts}"
    );
    for (guest, seat) in guests {
        assert_eq!(table.last_show(guest, &seat)?["over"], true);
    }
    Ok(())
}

/// The first guest's tape, cut in the middle of its first turn.
fn in_two(tape: &str) -> (&str, &str) {
    tape.split_at(tape.find('\n').unwrap_or(0))
}

#[test]
fn a_guest_killed_in_mid_turn_takes_its_seat_again_and_nobody_else_can() -> Result<()> {
    let table = Table::new()?;
    let bout = BOUTS[0];
    let host = table.host(&bout.arguments(4))?;
    let ([ship, sub], rehearsal) = bout.rehearse()?;
    let guest = |seat, tape: &str| table.guest(&host.address, &host.code, seat, tape);
    let mut first = guest("ship", &format!("{}\nshow", in_two(&ship).0))?;
    let other = guest("sub", &(sub + TO_THE_END))?;
    table.wait_for_shows("ship", 1)?;
    first.0.kill()?;
    first.0.wait()?;
    assert_eq!(host.next("left")?["name"], "ship");
    let mut stranger =
        fathom_tests::link::Caller::hello(&host, &json!({"name": "ship", "seats": ["ship"]}))?;
    assert_eq!(
        stranger.receive()?,
        Some(json!({"goodbye": "the game has begun, and has no seat of yours"}))
    );
    let again = guest("ship", &format!("{}{TO_THE_END}", in_two(&ship).1))?;
    bout.assert_shows_as_rehearsed(&table, [again, other], rehearsal)
}

#[test]
fn hosting_the_save_of_a_killed_host_brings_the_game_back() -> Result<()> {
    let table = Table::new()?;
    let bout = BOUTS[0];
    let host = table.host(&bout.arguments(4))?;
    let ([ship, sub], rehearsal) = bout.rehearse()?;
    let guest = |seat, tape: &str| table.guest(&host.address, &host.code, seat, tape);
    let mut guests = [guest("ship", &format!("{}\nshow", in_two(&ship).0))?, guest("sub", "")?];
    let file = "saves/sea-duel.unfinished-1.save";
    let address = host.address.clone();
    let code = host.code.clone();
    fathom_tests::desktop::wait_for("the draft", || {
        Ok(fs::read_to_string(table.0.path().join(file)).is_ok_and(|save| save.contains(".draft ")))
    })?;
    table.wait_for_shows("ship", 1)?;
    host.kill()?;
    let host = table.host(&format!("{file} --rate 600 --listen 127.0.0.1"))?;
    assert_eq!((&host.address, &host.code), (&address, &code));
    host.next("joined").and_then(|_| host.next("joined"))?;
    more(&mut guests[0], &format!("{}{TO_THE_END}", in_two(&ship).1))?;
    more(&mut guests[1], &(sub + TO_THE_END))?;
    bout.assert_shows_as_rehearsed(&table, guests, rehearsal)
}

#[test]
fn the_computer_can_finish_any_game_for_guests_who_have_gone() -> Result<()> {
    for bout in BOUTS {
        let table = Table::new()?;
        let (tapes, _) = bout.rehearse()?;
        let host = table.host(&format!("{} --takeover 0", bout.arguments(4)))?;
        let opening = tapes[0].lines().take(2).collect::<Vec<_>>().join("\n");
        let guests = [
            table.guest(&host.address, &host.code, bout.seats[0], &format!("{opening}\nshow"))?,
            table.guest(&host.address, &host.code, bout.seats[1], "show")?,
        ];
        for (mut guest, seat) in guests.into_iter().zip(bout.seats).rev() {
            table.wait_for_shows(seat, 1)?;
            guest.0.kill()?;
            assert_eq!(host.next("replaced")?["name"], seat);
        }
        assert_ne!(host.next("over")?["facts"]["result"], "none");
    }
    Ok(())
}

#[test]
fn a_guest_who_leaves_at_the_end_can_come_back_or_be_replaced() -> Result<()> {
    for takeover in ["", "--takeover 0"] {
        let table = Table::new()?;
        let mut host = table.host(&format!("sea-duel --rate 600 --set limit=1 {takeover}"))?;
        let guest = |seat, tape: &str| table.guest(&host.address, &host.code, seat, tape);
        let whole_game = format!("press GO GO\n{TO_THE_END}");
        let mut stayer = guest("ship", &whole_game)?;
        let leaver = guest("sub", &whole_game)?;
        table.last_show(leaver, "sub")?;
        host.next("left")?;
        more(&mut stayer, "press GO")?;
        if takeover.is_empty() {
            let again = guest("sub", "press GO\nuntil led \"??18??\"\nshow")?;
            more(&mut stayer, "until led \"??18??\"\nshow")?;
            table.wait_for_shows("ship", 2)?;
            assert_eq!(table.last_show(again, "sub")?["over"], false);
        } else {
            assert_eq!(host.next("replaced")?["name"], "sub");
            more(&mut stayer, "press GO\nshow")?;
        }
        assert_eq!(table.last_show(stayer, "ship")?["over"], false);
        assert!(host.process.ended()?.success());
    }
    Ok(())
}

#[test]
fn a_ticket_of_each_version_takes_its_seat() -> Result<()> {
    let table = Table::new()?;
    let host = table.host(&crate::fixture("formats/save-1-linked.save").display().to_string())?;
    let tickets = table.0.path().join("tickets");
    fs::create_dir(&tickets)?;
    fs::copy(crate::fixture("formats/ticket-1.txt"), tickets.join("b77ef96e-1"))?;
    let _guest = table.guest(&host.address, &host.code, "red-mate", "show")?;
    assert_eq!(host.next("joined")?["name"], "Zoë");
    Ok(())
}

#[test]
fn one_handset_cannot_end_the_others_look_at_the_result_or_peek() -> Result<()> {
    let (_, mut harness) = BOUTS[3].rehearse()?;
    harness.run("handset 2\nuntil ready\npress GO\nexpect over")?;
    assert_eq!(harness.show().prompt, "Stand by until the others are ready to go on.");
    harness.run("handset 3\npress GO\nexpect fact result none")?;
    let peek = "cartridge sector\nset handset.ship2=2\npress TEACH FINDER\nexpect fact assisted no\nexpect fact lesson off";
    assert!(Harness::from_tape(&shelf(), peek)?.show().prompt.starts_with("There is no peeking"));
    Ok(())
}
