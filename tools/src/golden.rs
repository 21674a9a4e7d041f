//! Tapes as tests. What each `show` sees is compared with `NAME.golden` beside `NAME.tape`.
//!
//! A golden begins with its version. One with none is of version 1, from before prompts could be
//! reworded, so a prompt that differs from its own is only noted.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use fathom_machine::Shelf;
use walkdir::WalkDir;

use crate::harness::side_by_side;
use crate::text::Lines;
use crate::{AtomicFile, Error, Playback, Snapshot, Step};

const MAGIC: &str = "fathom-golden";
const VERSION: u32 = 2;
const DEEPEST_FOLDER: usize = 32;
const MOST_LINES_A_SHOW: usize = 10_000;

/// The tapes at a path, in order: a file itself, or every `*.tape` in and below a folder.
pub fn find_tapes(path: &Path) -> Result<Vec<PathBuf>, Error> {
    let unreadable = |cause| Error::unreadable(path.display(), &cause);
    if !fs::metadata(path).map_err(unreadable)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut tapes = Vec::new();
    // Links to folders are not followed, since they can loop.
    for entry in WalkDir::new(path).min_depth(1) {
        let entry = entry.map_err(|cause| Error::unwalkable(path, cause))?;
        let extension = entry.path().extension().unwrap_or_default();
        if entry.file_type().is_dir() && entry.depth() > DEEPEST_FOLDER {
            let cause = format!("folders can nest {DEEPEST_FOLDER} deep");
            return Err(Error::bad_input(cause).in_file(entry.path().display()));
        } else if !entry.file_type().is_dir() && extension.eq_ignore_ascii_case("tape") {
            tapes.push(entry.into_path());
        }
    }
    if tapes.is_empty() {
        return Err(
            Error::bad_input("there is no .tape file in this folder").in_file(path.display())
        );
    }
    tapes.sort();
    Ok(tapes)
}

/// Runs a tape against its golden file.
pub fn test(shelf: &Shelf, tape: &Path) -> Result<(), Error> {
    test_with_notes(shelf, tape).map(drop)
}

/// The same, and returns a note if prompts differ from those in a golden of version 1.
pub fn test_with_notes(shelf: &Shelf, tape: &Path) -> Result<Option<String>, Error> {
    let path = tape.with_extension("golden");
    let mut golden = match File::open(&path) {
        Ok(file) => Some(Lines::new(file)),
        Err(cause) if cause.kind() == ErrorKind::NotFound => None,
        Err(cause) => return Err(Error::unreadable(path.display(), &cause)),
    };
    let mut next =
        || golden.as_mut().map_or(Ok(Vec::new()), next_show).map_err(|e| e.in_file(path.display()));
    let mut playback = Playback::open(shelf, tape)?;
    let mut version = None;
    let mut reworded = 0;
    while let Some(found) = next_shown(&mut playback)? {
        let mut expected = next()?;
        let version = match version {
            Some(version) => version,
            None => *version.insert(
                take_version(&mut expected).map_err(|error| error.in_file(path.display()))?,
            ),
        };
        if version == 1 && take_prompt(&mut expected, &found) {
            reworded += 1;
        }
        let cause = if expected.is_empty() {
            format!("{} has nothing for this show; --bless writes it", path.display())
        } else if expected.len() != found.len()
            || !expected.iter().zip(&found).all(|(e, f)| same(e, f))
        {
            format!(
                "show differs from {}\n{}",
                path.display(),
                side_by_side(&expected, &found, same)
            )
        } else {
            continue;
        };
        return Err(Error::failed(cause).on_line(playback.line()).in_file(tape.display()));
    }
    if next()?.is_empty() {
        let note = || {
            format!(
                "{}: {reworded} of its prompts have been reworded; --bless takes the new words",
                path.display()
            )
        };
        return Ok((reworded > 0).then(note));
    }
    Err(Error::failed(format!("{} has more shows than the tape", path.display()))
        .in_file(tape.display()))
}

/// Runs a tape and writes its golden file anew. If the tape fails, the old file stays.
pub fn bless(shelf: &Shelf, tape: &Path) -> Result<(), Error> {
    let path = tape.with_extension("golden");
    let mut playback = Playback::open(shelf, tape)?;
    let mut golden = path.exists().then(|| AtomicFile::create(&path)).transpose()?;
    let mut header = Some(format!("{MAGIC} {VERSION}"));
    while let Some(mut lines) = next_shown(&mut playback)? {
        lines.splice(0..0, header.take());
        let file = match &mut golden {
            Some(file) => file,
            None => golden.insert(AtomicFile::create(&path)?),
        };
        writeln!(file, "{}\n{END_OF_SHOW}", lines.join("\n"))
            .map_err(|cause| Error::unwritable(&path, &cause))?;
    }
    golden.map_or(Ok(()), AtomicFile::commit)
}

/// Takes the version off the lines of the first show.
fn take_version(lines: &mut Vec<String>) -> Result<u32, Error> {
    let first = lines.first().map(|line| line.to_lowercase()).unwrap_or_default();
    let Some(version) = first.strip_prefix(MAGIC) else { return Ok(1) };
    lines.remove(0);
    version.trim().parse().ok().filter(|version| (1..=VERSION).contains(version)).ok_or_else(|| {
        let cause =
            format!("this golden is version{version:.20}; this Fathom reads up to {VERSION}");
        Error::bad_input(cause).on_line(1)
    })
}

/// Puts the prompt that was found in place of the one expected. Returns whether they differed.
fn take_prompt(expected: &mut [String], found: &[String]) -> bool {
    let is_prompt =
        |line: &str| line.split(' ').next().is_some_and(|word| word.eq_ignore_ascii_case("prompt"));
    let old = expected.iter_mut().find(|line| is_prompt(line));
    let Some((old, new)) = old.zip(found.iter().find(|line| is_prompt(line))) else { return false };
    !same(&std::mem::replace(old, new.clone()), new)
}

const END_OF_SHOW: &str = "---";

fn next_shown(playback: &mut Playback) -> Result<Option<Vec<String>>, Error> {
    loop {
        match playback.step()? {
            Step::Show => return Ok(Some(lines_of(&playback.harness().show()))),
            Step::End => return Ok(None),
            Step::Tick => {}
        }
    }
}

/// Empty at the end of the file.
fn next_show(golden: &mut Lines) -> Result<Vec<String>, Error> {
    let mut lines = Vec::new();
    while let Some(line) = golden.next_line()? {
        match line.trim() {
            "" => {}
            END_OF_SHOW => break,
            _ if lines.len() == MOST_LINES_A_SHOW => {
                let cause = format!("a show can have at most {MOST_LINES_A_SHOW} lines");
                return Err(Error::bad_input(cause).on_line(golden.number));
            }
            line => lines.push(line.replace('\t', " ")),
        }
    }
    Ok(lines)
}

fn same(expected: &str, found: &str) -> bool {
    expected.eq_ignore_ascii_case(found)
}

/// A snapshot as it stands in a golden file.
fn lines_of(snapshot: &Snapshot) -> Vec<String> {
    let mut lines = vec![
        format!("tick {}", snapshot.tick),
        format!("ready {}", snapshot.ready),
        format!("over {}", snapshot.over),
    ];
    lines.extend(snapshot.lcd.iter().cloned());
    lines.push(format!("led \"{}\"", snapshot.led));
    lines.push(format!("lamps {}", if snapshot.lamps.is_empty() { "-" } else { &snapshot.lamps }));
    lines.push(format!("prompt {}", snapshot.prompt).trim_end().into());
    lines.extend(snapshot.facts.iter().map(|(name, fact)| format!("fact {name} {fact}")));
    lines
}
