use fathom_machine::Key;

use super::*;
use crate::fake::FakePlatform;
use crate::keyboard::{Code, Command, Control, PcKey};
use crate::platform::Files;

const TYPED: &str = "version = 1\nvolume = 40 # quiet\nlcd_fade = false\nbattle_speed = \"fast\"\n\
    [keys]\nk5 = \"é\"\nrewind = \"Home\"\n[games.some-game]\nseat.sub = \"cpu7\"\nlimit = 10\n";

fn typed() -> Settings {
    let options =
        [("seat.sub", "cpu7"), ("limit", "10")].map(|(name, value)| (name.into(), value.into()));
    Settings {
        volume: 40,
        lcd_fade: false,
        battle_speed: "fast",
        keys: vec![
            (Control::Key(Key::K5), PcKey::Symbol('É')),
            (Command::Rewind.into(), PcKey::Named(Code::Home)),
        ],
        games: [("some-game".into(), options.into())].into(),
        ..Settings::default()
    }
}

fn file_with(bytes: &[u8]) -> (std::sync::Arc<FakePlatform>, SettingsFile) {
    let platform = FakePlatform::new();
    let file = platform.storage().settings();
    platform.disk.put(&file.path, bytes);
    (platform, file)
}

/// The settings, and each slip without the file's name.
fn read(file: &SettingsFile) -> (Settings, Vec<String>) {
    let (settings, slips) = file.read(&fathom_cartridges::shelf());
    let name = file.path.display().to_string();
    (settings, slips.iter().map(|slip| slip.to_string().replace(&name, "")).collect())
}

#[test]
fn settings_read_the_same_however_they_were_typed() {
    let spaced = TYPED.replace(' ', "\t").replace('\n', "\n\n  ");
    let word_processed = format!(
        "\u{feff}{}",
        TYPED.replace("= \"", "= “").replace('"', "”").replace('\n', "\r\n").trim_end()
    );
    for text in [TYPED.into(), TYPED.to_uppercase(), spaced, word_processed] {
        let in_utf16 =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [in_utf16, text.clone().into_bytes()] {
            assert_eq!(read(&file_with(&bytes).1), (typed(), Vec::new()), "{text}");
        }
    }
    for end in [TEMPLATE.len(), TEMPLATE.find("# The size").unwrap()] {
        assert_eq!(read(&file_with(&TEMPLATE.as_bytes()[..end]).1), Default::default());
    }
}

#[test]
fn a_slip_is_named_with_what_to_write_and_costs_no_other_line() {
    for (line, slip) in [
        ("volum = 5", r#":2: unknown setting "volum"; did you mean volume?"#),
        ("scale = 0", ":2: scale takes a number from 0.5 to 4"),
        ("scale = 1,5", ":2: this line is not TOML: "),
        ("volume = 30", ":2: this line is not TOML: duplicate key"),
        ("lcd_fade = 7", ":2: this takes true or false"),
        ("name = \"cut sh", ":2: this line is not TOML: "),
        ("name = [1]", ":2: this takes one word in quotes, or one number"),
        ("My settings", ":2: a setting needs = and a value"),
        ("= 5", ":2: this line is not TOML: "),
        ("keys.pause = \"Enter\"", ":2: Enter is kept for the pages"),
        ("games.sector.limt = 3", r#":2: unknown option "limt"; did you mean limit?"#),
        ("games.sector.evasive = \"perhaps\"", ":2: evasive takes "),
    ] {
        let text = format!("volume = 20\n{line}\nreduced_flashing = true\n");
        let (settings, slips) = read(&file_with(text.as_bytes()).1);
        assert_eq!(
            settings,
            Settings { volume: 20, reduced_flashing: true, ..Settings::default() },
            "{line}"
        );
        assert!(slips.len() == 1 && slips[0].starts_with(slip), "{line}: {slips:?}");
    }
}

#[test]
fn a_word_without_its_quotes_is_named_and_taken() {
    let (settings, slips) = read(&file_with(b"volume = 20\nbattle_speed = fast # hurry").1);
    assert_eq!(settings, Settings { volume: 20, battle_speed: "fast", ..Settings::default() });
    assert_eq!(slips, [r#":2: a word needs quotes: write battle_speed = "fast""#]);
}

#[test]
fn a_setting_under_a_heading_is_named_and_outlives_a_change() {
    for heading in ["keys", "games", "games.sector", "games.some-game"] {
        let (platform, file) = file_with(format!("[{heading}]\nvolume = 20\n").as_bytes());
        let (settings, slips) = read(&file);
        assert!(slips[0].starts_with(":2: volume is not read here; move it up"), "{slips:?}");
        let games = [("sector".into(), vec![("limit".into(), "9".into())])].into();
        file.change(&settings, &Settings { games, ..settings.clone() }).unwrap();
        assert!(platform.disk.text(&file.path).contains("volume = 20"));
    }
}

#[test]
fn a_spoilt_line_or_file_falls_back_on_the_last_good_settings() {
    let (platform, file) = file_with(TYPED.as_bytes());
    read(&file);
    platform.disk.put(&file.path, TYPED.replace("40", "400").replace("false", "true"));
    assert_eq!(read(&file).0, Settings { lcd_fade: true, ..typed() });
    platform.disk.put(&file.path, "\0\0");
    assert_eq!(read(&file).0, typed());
    platform.disk.remove(&file.path).unwrap();
    assert_eq!(read(&file), Default::default());
}

#[test]
fn a_change_keeps_comments_and_what_another_copy_has_set() {
    let (platform, file) = file_with(TYPED.as_bytes());
    file.change(&typed(), &Settings { name: "\"Q\" # ß\\".into(), scale: 1.25, ..typed() })
        .unwrap();
    let games = [("other".into(), vec![("seat.a".into(), "none".into())])].into();
    let changed = Settings { volume: 60, keys: typed().keys[1..].into(), games, ..typed() };
    file.change(&typed(), &changed).unwrap();
    let (mut read, _) = read(&file);
    read.games.retain(|_, options| !options.is_empty());
    assert_eq!(read, Settings { name: "\"Q\" # ß\\".into(), scale: 1.25, ..changed });
    assert!(platform.disk.text(&file.path).contains("volume = 60 # quiet\n"));
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_never_written() {
    for (text, cause) in [
        (
            "colour = 1\nversion = 2",
            ":2: these settings are version 2; this Fathom reads version 1",
        ),
        ("\nname = \"cut sh", ":2: "),
        ("\0\0\0\0", ":1: this is not a text file"),
        (&"#\n".repeat(200_000), ": expected a text file of at most 256 kB"),
    ] {
        let (platform, file) = file_with(text.as_bytes());
        let error = file.change(&Settings::default(), &typed()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{}{cause}", file.path.display())), "{error}");
        assert_eq!(platform.disk.text(&file.path), text);
    }
}

#[test]
fn writing_spoils_no_text_of_the_users() {
    let louder = Settings { volume: 50, ..Settings::default() };
    let (platform, file) = file_with("name = “True Blue”\nlcd_fade = False # TRUE".as_bytes());
    file.change(&Settings::default(), &louder).unwrap();
    let text = platform.disk.text(&file.path);
    assert!(text.starts_with("name = \"True Blue\"\nlcd_fade = false # TRUE\n"), "{text}");

    let latin = b"volume = 3\n# caf\xe9\n";
    let (platform, file) = file_with(latin);
    let error = file.change(&read(&file).0, &louder).unwrap_err().to_string();
    assert!(error.contains(":2: this is not UTF-8"), "{error}");
    assert_eq!(platform.disk.bytes(&file.path), latin);
}
