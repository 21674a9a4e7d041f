//! What a host keeps from its guests, and what it will not take from them.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Read, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use fathom_tests::desktop::wait_for;
use fathom_tests::link::Caller;
use serde_json::{Value, json};

use crate::command_line::Folder;
use crate::link::{BOUTS, Bout, Table, more};

/// The values that each part of the handset has been given, in order, and the other messages.
type Overheard = BTreeMap<String, Vec<String>>;

fn listen(spy: &mut Caller, overheard: &mut Overheard, pointer: &str, last: &Value) -> Result<()> {
    while let Some(message) = spy.receive()? {
        for (part, value) in
            message.pointer("/update/change").unwrap_or(&message).as_object().into_iter().flatten()
        {
            overheard.entry(part.clone()).or_default().push(value.to_string());
        }
        if message.pointer(pointer) == Some(last) {
            break;
        }
    }
    Ok(())
}

/// All that the first seat is sent while the second plays a tape, less what depends on the clock:
/// how often the LCD has blinked and faded, and where its own keys cut a tune off.
fn overheard(bout: Bout, seed: u64, own_keys: &[&str], tape: &str) -> Result<Overheard> {
    let table = Table::new()?;
    let mut overheard = Overheard::new();
    let host = table.host(&bout.arguments(seed))?;
    let mut spy = Caller::hello(&host, &json!({"seats": [bout.seats[0]]}))?;
    listen(&mut spy, &mut overheard, "/room/phase", &json!("lobby"))?;
    let mut rival = table.guest(&host.address, &host.code, bout.seats[1], "")?;
    listen(&mut spy, &mut overheard, "/room/phase", &json!("playing"))?;
    for (count, key) in (1..).zip(own_keys) {
        spy.press(key)?;
        listen(&mut spy, &mut overheard, "/update/heard", &json!(2 * count))?;
        overheard.remove("sound");
    }
    more(&mut rival, &format!("wait 600\n{tape}\nwait 600"))?;
    table.last_show(rival, bout.seats[1])?;
    listen(&mut spy, &mut overheard, "/room/phase", &json!("paused"))?;
    overheard.remove("darkness");
    overheard.entry("sound".into()).or_default().retain(|sound| sound.contains("tone"));
    let pictures = overheard.entry("picture".into()).or_default();
    *pictures = pictures.drain(..).collect::<BTreeSet<_>>().into_iter().collect();
    Ok(overheard)
}

#[test]
fn games_that_differ_only_in_secrets_send_a_guest_the_same() {
    let starfleet = Bout { settings: "system=1", ..BOUTS[4] };
    let cases = [
        (
            BOUTS[0],
            &[][..],
            [(1, "press MOVE-N FIRE-E GO GO"), (1, "press FIRE-W*2 GO MOVE-S*2 GO")],
        ),
        // Its secret is the sub, which the seed places.
        (BOUTS[1], &["K5"], [(1, "hold CHART"), (2, "hold CHART")]),
        (BOUTS[2], &["K5"], [(1, "press GO"), (1, "press NORTH WEST*2 GO")]),
        (BOUTS[3], &[], [(1, "press GO GO"), (1, "press LEFT*2 GO RIGHT GO")]),
        (starfleet, &[], [(1, "press GO"), (1, "press BUILD SEND BUILD GO")]),
    ];
    let runs = cases.map(|(bout, keys, games)| {
        (
            bout,
            games.map(|(seed, tape)| std::thread::spawn(move || overheard(bout, seed, keys, tape))),
        )
    });
    for (bout, games) in runs {
        let [one, other] = games.map(|game| game.join().unwrap().unwrap());
        assert!(one.contains_key("sheet") && one.keys().eq(other.keys()));
        for (part, values) in one {
            assert!(values == other[&part], "the {part} of {} differs", bout.game);
        }
    }
}

/// Whether the host hangs up without a byte.
fn gets_nothing(mut caller: Caller) -> bool {
    let mut bytes = Vec::new();
    let ended = caller.0.read_to_end(&mut bytes);
    bytes.is_empty() && !ended.is_err_and(|error| error.kind() == std::io::ErrorKind::WouldBlock)
}

#[test]
fn bad_callers_are_refused_or_bounded_while_the_game_goes_on() -> Result<()> {
    let table = Table::new()?;
    let host = table.host("sector --guests 2 --rate 600 --seed 1 --takeover 0 --set players=human,human --set limit=2")?;
    let mut player = table.guest(&host.address, &host.code, "ship1", "press RANGE")?;

    let idle: Vec<Caller> = (0..100).map(|_| Caller::connect(&host)).collect::<Result<_>>()?;
    for bytes in
        [&b"GET / HTTP/1.1\r\n\r\n"[..], b"\0\0\0\x04junk", b"\0\0\x04\x01", b"\0\0\0\x02{}"]
    {
        let mut caller = Caller::connect(&host)?;
        caller.0.write_all(bytes)?;
        assert!(gets_nothing(caller), "{bytes:?}");
    }
    let started = Instant::now();
    let guesses: Vec<Caller> = (0..4)
        .map(|guess| Caller::hello(&host, &json!({"code": format!("00000{guess}")})))
        .collect::<Result<_>>()?;
    assert!(guesses.into_iter().all(gets_nothing));
    assert!(started.elapsed() >= Duration::from_millis(1500), "each wrong code holds up the next");
    assert!(gets_nothing(Caller::hello(&host, &json!({"version": 2, "code": "000000"}))?));
    for (changes, reason) in [
        (json!({"version": 2}), "the host speaks version 1 of the link, not 2"),
        (json!({"seats": ["ship1"]}), "the seat ship1 is taken"),
        (json!({"ticket": ""}), "a ticket is 16 to 64 letters and digits"),
    ] {
        assert_eq!(Caller::hello(&host, &changes)?.receive()?, Some(json!({"goodbye": reason})));
    }
    assert!(idle.into_iter().all(gets_nothing));

    // It has ship 2, and hammers the keys that would play ship 1's turn.
    let mut pest = Caller::hello(
        &host,
        &json!({"name": "\u{1b}[2J\u{202e}ship1\n and a long tail", "code": host.code.to_lowercase()}),
    )?;
    assert_eq!(
        pest.until("/room/phase", &json!("playing"))?["room"]["name"],
        "[2Jship1 and a long"
    );
    let flood = (0..200_000).try_for_each(|count| pest.press(["K5", "K3", "K1"][count % 3]));
    assert_eq!(host.next("left")?["reason"], "it sent too much", "{flood:?}");
    more(&mut player, "expect led \"10????\"\npress MOVE NEXT\nuntil over\nshow")?;
    let facts = &host.next("over")?["facts"];
    assert_eq!((&facts["ship1.speed"], &facts["turns"]), (&json!(0), &json!(3)));
    assert_eq!(table.last_show(player, "ship1")?["over"], true);
    Ok(())
}

#[test]
fn guessers_who_have_hung_up_keep_nobody_out() -> Result<()> {
    let table = Table::new()?;
    let host = table.host("sea-duel --guests 1")?;
    for _ in 0..28 {
        Caller::hello(&host, &json!({"code": "000000"}))?;
    }
    let guest = table.guest(&host.address, &host.code, "ship", "show")?;
    assert_eq!(table.last_show(guest, "ship")?["ready"], true);
    Ok(())
}

#[test]
fn a_guest_behind_many_guessers_is_told_that_the_host_is_busy_and_gets_in() -> Result<()> {
    let table = Table::new()?;
    let host = table.host("sea-duel --guests 1")?;
    // They are more than the queue holds. The last is turned away, so it is full by then.
    let guess = |waits| Caller::hello(&host, &json!({"code": "000000", "waits": waits}));
    let mut guessers: Vec<Caller> = (0..110).map(|_| guess(false)).collect::<Result<_>>()?;
    while guess(true)?.receive()? != Some(json!({"busy": {"is_queued": false}})) {
        guessers.push(guess(false)?);
    }
    let folder = Folder::with(&[("a.tape", "show")]);
    let join = format!("fathom join {} {} --run a.tape 2>messages", host.address, host.code);
    let messages = folder.0.path().join("messages");
    std::thread::scope(|scope| {
        let guest = scope.spawn(|| folder.json(&join));
        wait_for("word that the host is busy", || {
            Ok(std::fs::read_to_string(&messages)
                .is_ok_and(|text| text.contains("the host is busy")))
        })?;
        // Each that stays costs half a second.
        guessers.truncate(6);
        assert_eq!(guest.join().unwrap()["ready"], true);
        Ok(())
    })
}

#[test]
fn a_guest_that_stops_reading_holds_nobody_up_and_then_sees_fewer_moments() -> Result<()> {
    const TURNS: usize = 1200;
    let table = Table::new()?;
    let host = table.host("sector --rate 6000 --set players=human,human")?;
    let mut deaf = Caller::with_a_small_buffer(&host)?;
    deaf.send(
        &json!({"version": 1, "code": host.code, "ticket": "A".repeat(20), "seats": ["ship2"]}),
    )?;
    let tape = format!("{}press FASTER*3\nshow", "press LEFT\n".repeat(TURNS));
    let player = table.guest(&host.address, &host.code, "ship1", &tape)?;
    let shown = std::thread::scope(|scope| {
        let played = scope.spawn(|| table.last_show(player, "ship1"));
        // It speaks, so the host does not take it for gone.
        wait_for("the other guest", || deaf.send(&json!("ping")).map(|()| played.is_finished()))?;
        played.join().unwrap()
    })?;
    assert_eq!(shown["led"], "133525");
    // Each turn of the helm changes the lamps, so a guest that kept up would be sent every one.
    let mut changes = 0;
    while let Some(message) = deaf.receive()?.filter(|message| message["room"]["phase"] != "paused")
    {
        changes += usize::from(message.pointer("/update/change/led").is_some());
    }
    assert!((10..TURNS / 2).contains(&changes), "{changes}");
    Ok(())
}

#[test]
fn a_host_gives_rivals_the_pause_that_tells_no_secret() -> Result<()> {
    let table = Table::new()?;
    let host = table.host("captain-sonar")?;
    let mut blue = Caller::hello(&host, &json!({}))?;
    let mut pause = |phase| -> Result<Value> {
        Ok(blue.until("/room/phase", &json!(phase))?["room"]["options"][3].clone())
    };
    assert_eq!(pause("lobby")?, "pause=smart");
    let _red = Caller::hello(&host, &json!({"ticket": "B".repeat(20)}))?;
    assert_eq!(pause("playing")?, "pause=every");
    Ok(())
}

#[test]
fn a_finished_game_is_sent_for_review_and_no_other() -> Result<()> {
    let table = Table::new()?;
    let host = table.host("sea-duel --guests 1 --rate 600 --seed 1 --set limit=1")?;
    let mut guest = Caller::hello(&host, &json!({}))?;
    guest.until("/room/phase", &json!("playing"))?;
    guest.send(&json!("review"))?;
    guest.press("K1").and_then(|()| guest.press("K6")).and_then(|()| guest.press("K6"))?;
    let mut messages = std::iter::from_fn(|| guest.receive().ok()?);
    assert!(
        messages
            .find(|message| message["update"]["change"]["is_over"] == true
                || message["review"].is_object())
            .is_some_and(|message| message["review"].is_null())
    );
    guest.send(&json!("review"))?;
    guest
        .until("/review/change/sheet/prompt", &json!("The vessels take up their places."))
        .map(drop)
}

#[test]
fn mistakes_at_the_command_line_are_named() -> Result<()> {
    let table = Table::new()?;
    let host = table.host("sea-duel")?;
    let folder = Folder::with(&[
        ("facts.tape", "expect fact result none"),
        ("other.tape", "cartridge sector"),
    ]);
    let join = format!("fathom join {} {}", host.address, host.code);
    for (line, status, words) in [
        (
            format!("fathom join {} 000000 --run facts.tape", host.address),
            1,
            "did not take the code 000000",
        ),
        (format!("{join} --run facts.tape"), 2, "facts.tape:1: facts hold secrets"),
        (format!("{join} --run other.tape"), 2, "other.tape:1: the host is playing sea-duel"),
        (format!("{join} --name another --seat shp --run facts.tape"), 1, "did you mean ship?"),
        (
            format!("fathom host sea-duel --headless --listen {}", host.address),
            1,
            "cannot listen on",
        ),
        ("fathom host sea-wall --headless".into(), 2, "has no seats"),
        ("fathom host sea-duel --headless --guests 3".into(), 2, "has only 2 seats"),
        ("fathom host sea-duel --listen everywhere".into(), 2, "expected an address"),
    ] {
        let (found, _, messages) = folder.run(&line);
        assert!(found == status && messages.contains(words), "{line}: {messages}");
    }
    Ok(())
}
