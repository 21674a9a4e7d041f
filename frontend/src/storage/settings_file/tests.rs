use std::fs;

use fathom_machine::Key;

use super::*;
use crate::keyboard::{Command, PcKey};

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
            (Command::Rewind.into(), PcKey::Named("Home")),
        ],
        games: [("some-game".into(), options.into())].into(),
        ..Settings::default()
    }
}

fn file_with(bytes: &[u8]) -> (tempfile::TempDir, SettingsFile) {
    let folder = tempfile::Builder::new().prefix("my säves ").tempdir().unwrap();
    let file = SettingsFile::at(folder.path().join("settings.toml"));
    fs::write(&file.path, bytes).unwrap();
    (folder, file)
}

#[test]
fn settings_read_the_same_however_they_were_typed() {
    let spaced = TYPED.replace(' ', "\t").replace('\n', "\n\n  ");
    let word_processed = format!(
        "\u{feff}{}",
        TYPED.replace("= \"", "= “").replace('"', "”").replace('\n', "\r\n").trim_end()
    );
    for text in [TYPED.into(), TYPED.to_uppercase(), spaced, word_processed] {
        for bytes in
            [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.clone().into_bytes()]
        {
            assert_eq!(file_with(&bytes).1.read(), Ok(typed()), "{text}");
        }
    }
    assert_eq!(parse(TEMPLATE).unwrap().0, Settings::default());
}

#[test]
fn a_change_keeps_comments_and_what_another_copy_has_set() {
    let (_folder, file) = file_with(TYPED.as_bytes());
    file.change(&typed(), &Settings { name: "\"Q\" # ß\\".into(), scale: 1.25, ..typed() })
        .unwrap();
    let games = [("other".into(), vec![("seat.a".into(), "none".into())])].into();
    let changed = Settings { volume: 60, keys: typed().keys[1..].into(), games, ..typed() };
    file.change(&typed(), &changed).unwrap();
    let mut read = file.read().unwrap();
    read.games.retain(|_, options| !options.is_empty());
    assert_eq!(read, Settings { name: "\"Q\" # ß\\".into(), scale: 1.25, ..changed });
    assert!(fs::read_to_string(&file.path).unwrap().contains("volume = 60 # quiet\n"));
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_never_written() {
    for (text, cause) in [
        ("volume = 3\nvolum = 5", r#":2: unknown setting "volum"; did you mean volume?"#),
        ("scale = 0", ":1: scale takes a number from 0.5 to 4"),
        (
            "colour = 1\nversion = 2",
            ":2: these settings are version 2; this Fathom reads version 1",
        ),
        ("[keys]\n\npause = \"Enter\"", ":3: Enter is kept for the pages"),
        ("\nname = \"cut sh", ":2: "),
        ("\0\0\0\0", ":1: this is not a text file"),
        (&TEMPLATE[..TEMPLATE.find("# The size").unwrap()], ":6: the file is cut short"),
        (&"#\n".repeat(200_000), ": expected a text file of at most 256 kB"),
    ] {
        let (_folder, file) = file_with(text.as_bytes());
        let error = file.change(&Settings::default(), &typed()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{}{cause}", file.path.display())), "{error}");
        assert_eq!(fs::read_to_string(&file.path).unwrap(), text);
    }
}

#[test]
fn writing_spoils_no_text_of_the_users() {
    let louder = Settings { volume: 50, ..Settings::default() };
    let (_folder, file) = file_with("name = “True Blue”\nlcd_fade = False # TRUE".as_bytes());
    file.change(&Settings::default(), &louder).unwrap();
    let text = fs::read_to_string(&file.path).unwrap();
    assert!(text.starts_with("name = \"True Blue\"\nlcd_fade = false # TRUE\n"), "{text}");

    let latin = b"volume = 3\n# caf\xe9\n";
    let (_folder, file) = file_with(latin);
    let error = file.change(&file.read().unwrap(), &louder).unwrap_err().to_string();
    assert!(error.contains(":2: this is not UTF-8"), "{error}");
    assert_eq!(fs::read(&file.path).unwrap(), latin);
}
