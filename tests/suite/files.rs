//! Images, labels, maps and tapes as people keep them, through the `fathom` command.

use std::fs;
use std::io::{Cursor, Write};

use fathom_roms::microvision::{SEA_WALL, TEST_CARD_8021, TEST_CARD_TMS1100};
use serde_json::Value;

use crate::command_line::Folder;

impl Folder {
    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// The titles on the shelf after the six that ship.
    fn own_titles(&self) -> Vec<String> {
        let all = self.json("fathom list --json");
        all.as_array().unwrap()[6..]
            .iter()
            .map(|spec| spec["title"].as_str().unwrap().into())
            .collect()
    }
}

pub fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_label_is_found_in_any_case_or_in_the_zip_and_read_as_it_was_typed() {
    let label =
        "title = “My Game”\r\npaddle = on  # the knob\r\nkey11 = Serve  # go\r\nkey12 = Player #1";
    let folder = Folder::with(&[("GAME.CFG", label), ("other.cfg.txt", label)]);
    folder.put("GAME.BIN", SEA_WALL);
    folder.put("Other.rom", SEA_WALL);
    folder.put("packed.zip", zipped(&[("g.bin", SEA_WALL), ("G.CFG", label.as_bytes())]));
    for name in ["GAME.BIN", "Other.rom", "packed.zip"] {
        let spec = folder.json(&format!("fathom list {name} --json"));
        let found = [
            &spec["title"],
            &spec["options"][2]["default"],
            &spec["keys"][10]["label"],
            &spec["keys"][11]["label"],
        ];
        assert_eq!(found, ["My Game", "on", "Serve", "Player #1"], "{name}");
    }
}

#[test]
fn a_zip_gives_its_main_image_and_says_how_to_have_another() {
    let folder = Folder::with(&[]);
    let readme = "Read me.\r\n".repeat(103);
    folder.put("one.zip", zipped(&[("ABOUT", &readme.as_bytes()[..1024]), ("z.bin", SEA_WALL)]));
    let merged = zipped(&[("seta/a.bin", TEST_CARD_8021), ("b.bin", TEST_CARD_TMS1100)]);
    folder.put("home/cartridges/set.zip", merged);
    folder.put("wall.bin", SEA_WALL);
    assert_eq!(folder.run("fathom disasm one.zip"), folder.run("fathom disasm wall.bin"));

    let (_, main, advice) = folder.run("fathom disasm home/cartridges/set.zip");
    assert!(main.to_lowercase().contains("cpu tms1100"), "{main:.99}");
    assert!(
        advice.ends_with("this is b.bin; name another as in home/cartridges/set.zip/seta/a.bin\n"),
        "{advice}"
    );
    folder.put("t.tape", "cartridge home/cartridges/set.zip/seta/a.bin");
    folder.put("load.tape", "load t.save\nshow");
    let facts = &folder.json("fathom run t.tape --save t.save && fathom run load.tape")["facts"];
    assert!(facts.get("psw").is_some(), "{facts}");
    assert_eq!(folder.own_titles(), ["set", "set: seta/a.bin"]);
}

#[test]
fn a_zip_that_is_packed_another_way_has_the_method_named() {
    let folder = Folder::with(&[]);
    for (number, method) in [(12, "bzip2"), (14, "LZMA")] {
        let mut zip = zipped(&[("g.bin", SEA_WALL)]);
        // The method is 8 bytes into the file's header, and 10 into its line of the directory.
        let directory = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
        zip[8] = number;
        zip[directory + 10] = number;
        folder.put("g.zip", zip);
        let (status, _, messages) = folder.run("fathom disasm g.zip");
        assert!(status == 2 && messages.contains(&format!("packed with {method}")), "{messages}");
    }
}

#[test]
fn every_image_is_listed_however_many_labels_and_folders_there_are() {
    let folder = Folder::with(&[]);
    for number in 0..600 {
        folder.put(&format!("home/cartridges/{number:03}.bin"), SEA_WALL);
        folder.put(&format!("home/cartridges/{number:03}.cfg"), format!("title = Game {number}"));
    }
    folder.put("home/cartridges/Microvision/game.bin", SEA_WALL);
    folder.put("home/cartridges/Microvision/box.png", "a picture");
    let mut wanted: Vec<String> = (0..600).map(|number| format!("Game {number}")).collect();
    wanted.push("game".into());
    assert_eq!(folder.own_titles(), wanted);
}

#[test]
fn an_image_with_any_name_has_a_save_and_a_tape_that_can_be_read() {
    for name in ["two\nlines.bin", "\u{1b}[2J.bin", "My \"Game\" #1.bin"] {
        let folder = Folder::with(&[("load.tape", "load t.save\nshow")]);
        folder.put(&format!("home/cartridges/{name}"), SEA_WALL);
        let listed = folder.run("fathom list").1;
        assert!(!listed.contains(['\u{1b}']) && !listed.contains("two\n"), "{listed}");

        let spec = fathom_tools::images::load(&folder.0.path().join("home/cartridges").join(name))
            .unwrap();
        let machine = fathom_machine::Machine::new(spec.clone().into(), spec.options, 0);
        folder.put("t.tape", fathom_tools::TapeWriter::new(&machine).text(&machine) + "wait 9");
        assert_eq!(
            folder.json("fathom run t.tape --save t.save && fathom run load.tape")["tick"],
            9
        );
    }
}

#[test]
fn a_save_finds_its_image_beside_it_after_their_folder_is_renamed() {
    let folder = Folder::with(&[("load.tape", "load after/t.save\nshow")]);
    folder.put("before/game.bin", SEA_WALL);
    folder.put("before/t.tape", "cartridge game.bin\nwait 9");
    let line =
        "fathom run before/t.tape --save before/t.save && mv before after && fathom run load.tape";
    assert_eq!(folder.json(line)["tick"], 9);
}

#[test]
fn a_name_that_a_comment_cuts_short_gets_a_word_on_quoting_and_no_far_guess() {
    let folder = Folder::with(&[
        ("bare.tape", "cartridge Game #1.bin"),
        ("quoted.tape", "cartridge \"Game #1.bin\""),
    ]);
    folder.put("Game #1.bin", SEA_WALL);
    let messages = folder.run("fathom run bare.tape").2;
    assert!(
        messages.ends_with("put the name in quotes\n") && !messages.contains("did you mean"),
        "{messages}"
    );
    assert_eq!(folder.run("fathom run quoted.tape").0, 0);
}

#[test]
fn a_long_comment_in_any_script_is_read() {
    let tape = format!("# {}\ncartridge sea-duel\nshow", "海".repeat(4000));
    assert_eq!(Folder::with(&[("a.tape", &tape)]).json("fathom run a.tape")["tick"], 0);
}

#[test]
fn a_map_with_a_title_or_from_a_spreadsheet_is_the_same_map() {
    let rows = ["..x....#..", "#.........", "..........", "..........", ".........."];
    let cells = rows.map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(";"));
    let map_of = |text: String| -> Value {
        let folder = Folder::with(&[("m.txt", &text)]);
        folder.json("fathom arena captain-sonar random random --games 1 --set limit=1 --set map=m.txt --log log >/dev/null; head -n 1 log")["options"]["map"].clone()
    };
    for text in [
        format!("# My pool\n{}", rows.join("\n")),
        format!("My pool\n\n{}", rows.join("\n")),
        cells.join("\r\n"),
    ] {
        assert_eq!(map_of(text), format!("text:{}", rows.join("/").replace('#', "x")));
    }
}

#[test]
fn no_output_replaces_an_input() {
    let map = ".....\n".repeat(5);
    let files = [
        ("t.tape", "cartridge captain-sonar\nset map=m.txt"),
        ("m.txt", &map),
        ("image.tape", "cartridge g.bin"),
        ("g.cfg", "title = Mine"),
        ("tape.png", "cartridge sea-duel"),
        ("a.asm", "cpu 8021"),
    ];
    let folder = Folder::with(&files);
    folder.put("g.bin", SEA_WALL);
    for line in [
        "fathom run t.tape --save t.tape",
        "fathom run - --save t.tape < t.tape",
        "ln -s t.tape link; fathom run t.tape --save ./link",
        "fathom run t.tape --save m.txt",
        "fathom run image.tape --save g.bin",
        "fathom run image.tape --save g.cfg",
        "fathom arena captain-sonar random random --set map=m.txt --log m.txt",
        "fathom play captain-sonar --set map=m.txt --tape m.txt",
        "fathom play g.bin --tape g.bin",
        "fathom record tape.png -o tape.png",
        "fathom asm a.asm -o a.asm",
    ] {
        let (status, _, messages) = folder.run(line);
        assert!(status == 2 && messages.contains("is also an input"), "{line}: {messages}");
    }
    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.0.path().join(name)).unwrap(), text);
    }
    assert_eq!(fs::read(folder.0.path().join("g.bin")).unwrap(), SEA_WALL);
}
