//! Outside programs as players, and the arena's log.

use std::fs;
use std::path::Path;

use anyhow::Result;
use fathom_cartridges::shelf;
use fathom_machine::{Match, Viewer};
use fathom_tests::desktop::{Desktop, wait_for};
use fathom_tools::Harness;
use serde_json::{Value, json};

use crate::command_line::Folder;
use crate::window::Game;

const EXAMPLE: &str = include_str!("../../examples/bot.py");
/// No bot could find it by trying seeds, so the arena gives no warning.
const SAFE_SEED: u64 = 1 << 50;
/// It starts a child, says who both are, and never answers.
const STALLER: &str = "sleep 600 & echo $! $$ > pids; exec sleep 600";

fn lines(path: &Path) -> Vec<Value> {
    fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn wait_until_gone(pids: &Path) -> Result<()> {
    let pids = fs::read_to_string(pids)?;
    let is_running = |pid| {
        fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
    };
    wait_for("the bot to end", || Ok(!pids.split_whitespace().any(is_running)))
}

#[test]
fn the_example_bot_plays_all_five_games() {
    let folder = Folder::with(&[("bot.py", EXAMPLE)]);
    for game in ["sea-duel", "sector", "captain-sonar", "trackangel", "starfleet"] {
        let report = folder.json(&format!(
            "fathom arena {game} 'exec:python3 bot.py' cpu1 --games 2 --set limit=6 --seed {SAFE_SEED} --json"
        ));
        assert_eq!((&report["games"], &report["forfeits"]), (&json!(2), &json!([0, 0])), "{game}");
    }
}

#[test]
fn a_bot_is_told_its_own_view_and_the_log_holds_the_truth() -> Result<()> {
    let folder = Folder::with(&[("bot.py", EXAMPLE)]);
    folder.json(&format!("fathom arena trackangel 'exec:tee asked | python3 bot.py' cpu3 --games 1 --seed {SAFE_SEED} --json --log log"));
    let asked = lines(&folder.0.path().join("asked"));
    let log = lines(&folder.0.path().join("log"));
    let settings: Vec<String> = log[0]["options"]
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, value)| format!("{name}={}", value.as_str().unwrap()))
        .collect();
    let mut machine = Harness::from_tape(
        &shelf(),
        &format!("cartridge trackangel\nseed {}\nset {}", log[0]["seed"], settings.join(" ")),
    )?
    .machine()
    .clone();
    let (game, mut asked): (&mut dyn Match, _) = (machine.start_match().unwrap(), asked.iter());
    assert_eq!(
        (&log[0]["seed"], &log[0]["state"]),
        (&json!(SAFE_SEED), &game.view(Viewer::Referee))
    );
    for line in &log[1..log.len() - 1] {
        let seat = game.options().seating().find(line["seat"].as_str().unwrap())?;
        if line["seat"] == "south" {
            let question = asked.next().unwrap();
            assert_eq!(
                (&question["view"], &question["legal"]),
                (&game.view(Viewer::Seat(seat)), &json!(game.legal_actions(seat)))
            );
            assert_eq!(
                question.as_object().unwrap().keys().collect::<Vec<_>>(),
                ["cartridge", "dice", "legal", "seat", "side", "view"]
            );
        }
        game.play(seat, line["action"].as_str().unwrap())?;
        assert_eq!(line["state"], game.view(Viewer::Referee));
    }
    assert!(game.outcome().is_some() && log[log.len() - 1]["event"] == "end");
    Ok(())
}

#[test]
fn a_bot_that_misbehaves_forfeits_with_the_reason_and_is_not_left_running() -> Result<()> {
    let folder = Folder::with(&[]);
    for (command, reason, illegal) in [
        ("exit 3", "it ended without an answer (exit status: 3)", 0),
        ("no-such-program 2>/dev/null", "it ended without an answer (exit status: 127)", 0),
        ("yes build-moon", "its answer \"build-moon\" is illegal: ", 1),
        ("yes \"\"", "its answer was over 8 kB long", 0),
        ("cat /dev/zero", "its answer was over 8 kB long", 0),
        (STALLER, "it gave no answer in 2 s", 0),
    ] {
        let (status, results, messages) = folder.run(&format!(
            "fathom arena starfleet 'exec:{command}' cpu1 --games 1 --bot-timeout 2 --json"
        ));
        let report: Value = serde_json::from_str(&results)?;
        assert_eq!(
            (status, &report["wins"], &report["illegal"]),
            (1, &json!([0, 1]), &json!(illegal))
        );
        assert!(
            messages.contains(&format!("forfeits the game with seed 0: {reason}")),
            "{messages}"
        );
    }
    wait_until_gone(&folder.0.path().join("pids"))
}

#[test]
fn an_interrupted_arena_ends_its_bots_and_leaves_no_log() -> Result<()> {
    let folder = Folder::with(&[]);
    let arena = format!(
        "\"$0\" arena sea-duel 'exec:{STALLER}' cpu1 --games 1 --seed random --log log & until [ -s pids ]; do sleep 0.05; done; kill $!; wait $!"
    );
    assert_eq!(folder.run(&arena), (1, String::new(), "fathom: interrupted\n".into()));
    assert_eq!(fs::read_dir(folder.0.path())?.count(), 1);
    wait_until_gone(&folder.0.path().join("pids"))
}

#[test]
fn a_bot_does_not_outlive_a_killed_arena() -> Result<()> {
    let folder = Folder::with(&[]);
    folder.run(&format!(
        "\"$0\" arena sea-duel 'exec:{STALLER}' cpu1 --games 1 2>/dev/null & until [ -s pids ]; do sleep 0.05; done; kill -KILL $!"
    ));
    wait_until_gone(&folder.0.path().join("pids"))
}

#[test]
fn a_bot_that_leaves_its_process_group_is_ended_all_the_same() -> Result<()> {
    for launcher in ["setsid", "timeout 600"] {
        for ending in ["wait $!", "kill -KILL $!"] {
            let folder = Folder::with(&[("bot.sh", STALLER)]);
            folder.run(&format!(
                "\"$0\" arena sea-duel 'exec:{launcher} sh bot.sh; :' cpu1 --games 1 --bot-timeout 2 >/dev/null 2>&1 & \
                 until [ -s pids ]; do sleep 0.05; done; {ending}"
            ));
            wait_until_gone(&folder.0.path().join("pids"))?;
        }
    }
    Ok(())
}

#[test]
fn a_bot_that_goes_round_in_circles_forfeits() {
    let (status, _, messages) =
        Folder::with(&[]).run("fathom arena sector 'exec:yes left' random --games 1");
    assert!(status == 1 && messages.contains("the same position 500 times"), "{messages}");
}

#[test]
fn no_option_can_unseat_an_entrant() {
    let (status, _, messages) =
        Folder::with(&[]).run("fathom arena sea-duel random random --set Seat.sub=cpu4");
    assert!(status == 2 && messages.contains("--set cannot"), "{messages}");
}

#[test]
fn no_file_can_start_a_program() -> Result<()> {
    let mut save = fathom_tools::Save::read(&crate::fixture("formats/save-1-sea-duel.save"))?;
    save.ledger.put("set", "seat.sub=exec:touch started");
    let folder = Folder::with(&[
        (
            "a.tape",
            "cartridge sea-duel\nset \"players=human,EXEC:touch started\"\npress GO\nwait 60",
        ),
        ("a.save", &save.text()),
    ]);
    for line in [
        "run a.tape",
        "play a.tape",
        "record a.tape -o a.gif",
        "play a.save",
        "host sea-duel --headless --guests 0 --set 'seat.sub=exec:touch started'",
    ] {
        let (status, _, messages) = folder.run(&format!("fathom {line}"));
        assert!(status == 2 && messages.contains("only on the command line"), "{line}: {messages}");
    }
    assert!(!folder.0.path().join("started").exists());
    Ok(())
}

fn against(script: &str, arguments: &str) -> Result<Game> {
    let desktop = Desktop::start()?;
    fs::write(desktop.path("bot.py"), EXAMPLE)?;
    fs::write(desktop.path("bot.sh"), script)?;
    fs::set_permissions(
        desktop.path("bot.sh"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )?;
    Game::open_on(
        desktop,
        &format!(
            "play sea-duel --seed 3 --mute --tape out.tape --set seat.sub=exec:./bot.sh {arguments}"
        ),
    )
}

#[test]
fn a_person_plays_a_bot_and_the_tape_and_the_save_need_no_program() -> Result<()> {
    let mut game = against("exec python3 bot.py", "")?;
    game.tap("Return Return Return")?;
    game.wait_for_words("home/saves/sea-duel.unfinished-1.save", "sub go")?;
    wait_for("the battle", || Ok(game.tape().is_ok_and(|tape| tape.contains("decide sub fire-"))))?;
    game.quit()?.run("expect fact player.sub bot\nuntil fact battles 1")?;
    let game = game.kill_and_open("play --mute")?;
    game.tap("Return")?;
    game.desktop.xdotool("sleep 0.3 key Up")?;
    game.wait_for_words("home/saves/sea-duel.unfinished-1.save", "set seat.sub=cpu5")
}

#[test]
fn a_bot_that_stalls_against_a_person_forfeits_and_the_computer_can_play_on() -> Result<()> {
    let mut game = against(STALLER, "--bot-timeout 1")?;
    game.tap("Return Up")?;
    game.wait_for_paper(1075, 300, false)?;
    wait_until_gone(&game.desktop.path("pids"))?;
    game.tap("Right Return")?;
    game.wait_for_words("home/saves/sea-duel.unfinished-1.save", "sub go")?;
    game.tap("ctrl+q")?;
    assert_eq!(game.fathom.ended()?.code(), Some(1));
    game.wait_for_message("Sub's bot forfeits: it gave no answer in 1 s")
}

#[test]
fn random_seeds_differ_are_logged_and_play_again() {
    let folder = Folder::with(&[]);
    let arena = "fathom arena trackangel cpu3 random --json";
    folder.json(&format!("{arena} --games 4 --seed RANDOM --log drawn"));
    let drawn = lines(&folder.0.path().join("drawn"));
    let seeds: Vec<u64> = drawn.iter().filter_map(|line| line["seed"].as_u64()).collect();
    assert_eq!(seeds.len(), 4);
    assert!(seeds.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1 << 20), "{seeds:?}");

    folder.json(&format!("{arena} --games 1 --seed {} --log again", seeds[0]));
    assert!(drawn.starts_with(&lines(&folder.0.path().join("again"))));
    let (status, _, message) = folder.run(&format!("{arena} --seed soon"));
    assert!(status == 2 && message.contains("or random"), "{message}");
}

#[test]
fn only_a_program_on_guessable_seeds_gets_a_warning() {
    let folder = Folder::with(&[("bot.py", EXAMPLE)]);
    for (arguments, is_warned) in [
        ("'exec:python3 bot.py' cpu1", true),
        ("cpu1 'exec:python3 bot.py' --seed 7000000", true),
        ("'exec:python3 bot.py' cpu1 --seed random", false),
        ("cpu2 cpu1", false),
    ] {
        let (status, _, messages) =
            folder.run(&format!("fathom arena sea-duel {arguments} --games 1 --set limit=1"));
        assert_eq!((status, messages.contains("can be gamed")), (0, is_warned), "{arguments}");
    }
}

#[test]
fn a_log_without_states_has_all_the_rest_on_any_number_of_threads() {
    let folder = Folder::with(&[]);
    let arena = "fathom arena starfleet cpu4 cpu2 --games 3 --set limit=5 --json";
    folder.json(&format!("{arena} --log whole --threads 3"));
    folder.json(&format!("{arena} --log short --no-states --threads 1"));
    let mut whole = lines(&folder.0.path().join("whole"));
    let with_states =
        whole.iter_mut().filter_map(|line| line.as_object_mut()?.remove("state")).count();
    assert_eq!(with_states, whole.len() - 3);
    assert_eq!(lines(&folder.0.path().join("short")), whole);
    assert_eq!(folder.run(&format!("{arena} --threads 0")).0, 2);
}

#[test]
fn on_one_thread_only_one_program_runs_at_a_time() {
    let folder = Folder::with(&[("bot.py", EXAMPLE)]);
    let bot = "exec:mkdir running || exit; python3 bot.py; rmdir running";
    let report = folder.json(&format!(
        "fathom arena sea-duel '{bot}' cpu1 --games 4 --set limit=2 --seed random --threads 1 --tell-result --json"
    ));
    assert_eq!(report["forfeits"], json!([0, 0]));
}

#[test]
fn a_program_is_told_the_result_only_if_that_is_asked_for() {
    let folder = Folder::with(&[("bot.py", EXAMPLE)]);
    let arena = &format!(
        "fathom arena trackangel 'exec:tee heard | python3 bot.py' cpu10 --games 1 --seed {SAFE_SEED} --json"
    );
    let last_heard = || lines(&folder.0.path().join("heard")).pop().unwrap();
    folder.json(arena);
    assert!(last_heard()["legal"].is_array());

    let report = folder.json(&format!("{arena} --tell-result"));
    assert_eq!(report["wins"], json!([0, 1]));
    let told = last_heard();
    assert_eq!((&told["result"], &told["side"]), (&json!("lost"), &json!(0)));
    assert!(told["legal"].is_null() && told["view"]["log"].is_array());
}
