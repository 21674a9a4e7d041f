//! The debugger, the keys and the wiring of an image, through tapes.

use std::sync::Arc;

use fathom_cartridges::image::Image;
use fathom_cartridges::shelf;
use fathom_kit::screen::{CHECKED, Screen};
use fathom_machine::sheet::{Mark, Paper};
use fathom_machine::{CartridgeSpec, Dice, Machine};
use fathom_roms::microvision as roms;
use fathom_tools::assembler::{Settings, build_text};
use fathom_tools::{Harness, Save};

use crate::command_line::Folder;
use crate::fixture;

const COUNTER: &str = "cpu 8021\nstart: mov r0,#$20\nagain: call bump\nback: outl p2,a\njmp again\n\
                       bump: call twice\ninc @r0\nmov a,@r0\nret\ntwice: nop\nret";

fn cartridge(source: &str) -> CartridgeSpec {
    let (image, listing) = build_text(source, &Settings::default()).into_result().unwrap();
    let label = image.label("Test");
    image.cartridge_with_source("test", label, Some(listing))
}

fn running(source: &str, statements: &str) -> Harness {
    Harness::from_tape(&shelf().with(cartridge(source)), &format!("cartridge test\n{statements}"))
        .unwrap()
}

/// All the words on the table.
fn words(machine: &Machine) -> String {
    let sheet = machine.outputs_on(0, &Screen::default().paper()).sheet;
    let marks = sheet.panes.iter().flat_map(|pane| &pane.marks);
    let texts = marks.filter_map(|mark| {
        if let Mark::Text { text, .. } = mark { Some(text.as_str()) } else { None }
    });
    texts.collect::<Vec<_>>().join(" ")
}

fn facts(harness: &Harness) -> String {
    format!("{:?}", harness.machine().facts(0))
}

#[test]
fn a_breakpoint_halts_before_its_instruction_each_time_round_and_outlasts_the_power() {
    let mut harness = running(COUNTER, "break start\nbreak back\nwait 1");
    harness.run("expect fact halted yes\nexpect fact clocks 0\npress HALT").unwrap();
    // Five instructions of two cycles and three of one, at 30 clocks to the cycle.
    harness
        .run("expect fact pc 4\nexpect fact a 1\nexpect fact clocks 390\nexpect fact p2 255")
        .unwrap();
    harness.run("press HALT\nexpect fact pc 4\nexpect fact a 2").unwrap();
    harness.run("power\npower\nwait 9\nexpect fact clocks 0").unwrap();
    harness.run("click unbreak-004\npress HALT\nexpect fact halted no").unwrap();
    for address in ["$7", "7", "7h", "BACK + 3", "L007"] {
        running(COUNTER, &format!("break {address}\nuntil fact halted yes\nexpect fact pc 7"));
    }
    for (statement, cause) in
        [("break bak", "did you mean BACK?"), ("break $400", "no instruction at")]
    {
        assert!(harness.run(statement).unwrap_err().to_string().contains(cause));
    }
    let duel = Harness::from_tape(&shelf(), "cartridge sector\nbreak 0").err().unwrap();
    assert!(duel.is_bad_input() && duel.to_string().contains("only a cartridge image"));
}

#[test]
fn a_tms1100s_address_is_counted_in_steps_and_its_fact_in_offsets() {
    running(
        "cpu tms1100\ncla\ncla\niac\nstop: br stop",
        "break $3C2\nwait 1\nexpect fact pc 963\nexpect fact a 0",
    );
}

#[test]
fn stepping_goes_over_a_call_out_of_one_and_to_a_line() {
    let mut harness = running(COUNTER, "wait 5\nclick reset\nexpect fact clocks 0");
    for (clicks, pc) in [
        ("step-over", 2),
        ("step-over", 4),
        ("step step step step", 12),
        ("step-out", 9),
        ("step-out", 4),
        ("pick-00a run-to-00a", 10),
    ] {
        for region in clicks.split(' ') {
            harness.run(&format!("click {region}")).unwrap();
        }
        harness.run(&format!("expect fact halted yes\nexpect fact pc {pc}")).unwrap();
    }
    // A call that takes many frames is stepped over too.
    let source = "cpu tms1100\ncall wait\nstop: br stop\nwait: dyn\nbr wait\ndan\nbr wait\ndman\ntam\nmnez\nbr wait\nretn";
    running(
        source,
        "click reset\nclick step-over\nexpect fact halted no\nuntil fact halted yes\nexpect fact pc 961",
    );
}

#[test]
fn a_watchpoint_halts_after_the_instruction_that_uses_its_place() {
    for (watch, pc, news) in [
        ("write-ram-20", 10, "$009 (BUMP+2) has written RAM $20, which was $0 and is $1."),
        ("read-ram-00", 10, "$009 (BUMP+2) has read RAM $00."),
        ("write-p2", 5, "$004 (BACK) has written P2, which was $FF and is $1."),
        ("write-ram-0a", 12, "has written RAM $0A, which was $0 and is $9."),
    ] {
        let harness =
            running(COUNTER, &format!("raw click watch-{watch}\nwait 2\nexpect fact pc {pc}"));
        assert!(words(harness.machine()).contains(news), "{}", words(harness.machine()));
    }
}

#[test]
fn registers_and_ram_are_edited_from_the_table() {
    let mut harness = running(COUNTER, "break back\nwait 1");
    harness
        .run("click show-ram\nclick select-ram-20\nclick set-ram-20-14\nclick set-ram-20-41")
        .unwrap();
    harness.run("press HALT\nexpect fact a 66").unwrap();
    harness.run("click select-a\nclick set-a-2f\npress STEP\nexpect fact p2 47").unwrap();
    harness
        .run("raw click set-pc-0\nraw click set-a-100\nwait 1\nexpect fact pc 0\nexpect fact a 47")
        .unwrap();
}

#[test]
fn stepping_back_retraces_any_program_through_frames_keys_and_a_save() {
    for seed in 0..8 {
        let mut dice = Dice::new(seed);
        let random: Vec<u8> = (0..1024 << (seed % 2)).map(|_| dice.word() as u8).collect();
        let rom = [roms::TEST_CARD_8021, roms::TEST_CARD_TMS1100].get(seed as usize).copied();
        let image = Image::new(rom.unwrap_or(&random)).unwrap();
        let shelf = shelf().with(image.clone().cartridge("test", image.label("Test")));
        // At this clock a frame has under 60 instructions of the 8021, and under 300 of the TMS1100.
        let tape = "cartridge test\nset paddle=on clock=100\nwait 70\npress HALT";
        let mut harness = Harness::from_tape(&shelf, tape).unwrap();
        let mut trail = Vec::new();
        for step in 0..400 {
            if step % 150 == 0 {
                harness
                    .run(&format!("hold K{}\nknob {}\nwait 1", 1 + step / 150, step / 2))
                    .unwrap();
            }
            trail.push(facts(&harness));
            harness.run("raw click step\nwait 1").unwrap();
        }
        let text = Save::of(harness.machine()).unwrap().text();
        let mut harness =
            Harness::new(Save::from_text("save", &text).unwrap().resume(&shelf).unwrap());
        for expected in trail.iter().rev() {
            harness.run("raw click step-back\nwait 1").unwrap();
            assert_eq!(&facts(&harness), expected, "seed {seed}");
        }
    }
}

#[test]
fn the_past_lists_the_latest_instruction_first_with_what_it_changed() {
    let harness = running(COUNTER, "break back\nwait 1\nclick show-past");
    let words = words(harness.machine());
    assert!(words.contains("00B  RET SP=0 00A  MOV A,@R0 A=1 009  INC @R0 RAM $20=1"), "{words}");
}

#[test]
fn the_lcds_page_says_for_how_long_a_faint_pixel_is_driven() {
    let source = "cpu 8021\nsend macro v\nmov a,#v\noutl p1,a\nmov a,#v+2\noutl p1,a\nendm\n\
                  hold macro v\nirp n,v,0,0,0,v,0,0,0\nsend n\nendm\nmov a,#3\noutl p1,a\nendm\n\
                  top: hold $80\nhold 0\nmov r1,#20\na: mov r0,#80\nb: djnz r0,b\ndjnz r1,a\njmp top";
    let harness = running(source, "wait 60\nclick show-lcd");
    // It is held while the blank words are sent, which is 68 cycles of 68 + 68 + 2 + 20 * 164 + 2.
    let expected = "Too faint: 1 pixel. The one at 0, 0 is driven 2.0% of the time, and needs 3%.";
    assert!(words(harness.machine()).contains(expected), "{}", words(harness.machine()));
}

#[test]
fn wiring_that_is_chosen_on_the_table_outlasts_the_power_and_a_released_tapes_does_not() {
    let source = "cpu tms1100\niac\ntdo\nstop: br stop";
    running(source, "click pla-1\npower\nwait 1\nexpect fact o 1");
    running(source, "click pla\npower\nwait 1\nexpect fact o 8");
    running(source, "click pla-1\nclick pla\npower\nwait 1\nexpect fact o 1");
    let mut harness = running(source, "wait 1");
    assert!(!words(harness.machine()).contains("arrows"));
    assert!(!harness.machine().spec().manual.contains("arrows"));
    harness.run("click paddle-on\npower").unwrap();
    assert!(words(harness.machine()).contains("arrows"));
}

#[test]
fn keys_that_are_pressed_together_reach_one_scan_even_behind_other_taps() {
    // It stops once a single reading of the left column has the top two keys.
    let source = "cpu tms1100\ntcy 10\nsetr\nscan: tka\ntay\nynec 12\nbr scan\nboth: br both";
    let tap = "hold K1\nrelease K1\n";
    for gap in ["", "wait 1\n"] {
        for before in 0..3 {
            let chord = format!("hold K1\n{gap}hold K4\nrelease K1\nrelease K4\n");
            running(
                source,
                &format!(
                    "break both\n{}{chord}wait 60\nexpect fact halted yes",
                    tap.repeat(before)
                ),
            );
        }
    }
    running(source, "break both\npress K1 K4 K1\nexpect fact halted no");
}

#[test]
fn the_window_finds_the_output_table_from_the_scan_and_a_tape_does_not() {
    // Each of the sixteen rows in turn, with the bits of a nibble in one order or the other.
    let scanning = |bits: [u8; 4]| {
        let mut source = String::from("cpu tms1100\nlbr row0\n");
        for row in 0..16 {
            let page = if row % 4 == 0 { "page\n" } else { "" };
            let onwards = if row % 4 == 3 {
                format!("tcmiy 0\nlbr row{}\n", (row + 1) % 16)
            } else {
                String::new()
            };
            let lines = format!(
                "{page}row{row}: tcy {}\ntcmiy {}\nlcall show\ntcy {0}\n{onwards}",
                row / 4,
                bits[row % 4]
            );
            source += &lines;
        }
        cartridge(
            &(source
                + "page\n"
                + &std::fs::read_to_string(fixture("../examples/dot/lcd.inc")).unwrap()),
        )
    };
    for (bits, table) in [([8, 4, 2, 1], "1"), ([1, 2, 4, 8], "0")] {
        let spec = Arc::new(scanning(bits));
        assert_eq!([spec.window_options().get("pla"), spec.options.get("pla")], [table, "0"]);
        let machine = Machine::new(Arc::clone(&spec), spec.window_options(), 0);
        assert!(words(&machine).contains(&format!("Fathom has found output table {table}")));
    }
    let blank = Arc::new(cartridge("cpu tms1100\nstop: br stop"));
    assert!(
        !words(&Machine::new(Arc::clone(&blank), blank.options.clone(), 0))
            .contains("Fathom has found")
    );
}

#[test]
fn every_page_of_the_debugger_is_legible_at_every_size() {
    let long = format!("cpu tms1100\n{0}: br far ; {0}\n{0}x\npage 1\nfar: br far", "W".repeat(90));
    let errors =
        build_text(&format!("cpu 8021\n {}", "W".repeat(300)), &Settings::default()).remarks;
    for source in [COUNTER, &long] {
        for clicks in [
            "show-play",
            "reset break-000 watch-read-ram-01",
            "reset select-pc",
            "show-ram frame",
            "show-ram select-ram-01",
            "frame show-past",
            "frame show-lcd",
        ] {
            let statements: Vec<String> =
                clicks.split(' ').map(|name| format!("raw click {name}\nwait 1")).collect();
            let harness = running(source, &statements.join("\n"));
            let papers = CHECKED.map(|size| Screen::of_size(size).paper());
            for mut paper in papers.into_iter().chain([Paper::default()]) {
                for errors in [&[][..], &errors] {
                    paper.errors = errors.into();
                    let faults = fathom_kit::sheet_faults(
                        &harness.machine().outputs_on(0, &paper).sheet,
                        &paper,
                    );
                    assert_eq!(faults, [""; 0], "{clicks} at {}x{}", paper.width, paper.height);
                }
            }
        }
    }
}

#[test]
fn a_trace_has_true_targets_and_takes_a_tapes_keys() {
    let folder = Folder::with(&[
        ("far.asm", "ldp page(far)\nbr far\npage 1\nfar: br far"),
        ("keys.asm", "cpu tms1100\ntcy 10\nsetr\nscan: tka\nbr scan"),
        ("keys.tape", "cartridge keys.asm\nwait 2\nhold K4\nwait 1"),
    ]);
    assert!(folder.run("fathom trace far.asm --count 2").1.ends_with("  BR $040\n"));
    let trace = folder.run("fathom trace keys.tape").1;
    let alone = folder.run("fathom trace keys.asm --count 2000").1;
    assert!(trace.starts_with(&alone));
    // Three frames at 500 kHz and six clocks an instruction. Key 4 is on K4.
    assert!(trace.lines().count().abs_diff(500_000 * 3 / 60 / 6) <= 1);
    assert!(trace.lines().last().unwrap().contains(" 4 x=0"));
    assert_eq!(folder.run("fathom trace keys.tape --count 7 | wc -l").1.trim(), "7");
}
