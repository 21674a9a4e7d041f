//! `fathom run` and `fathom test`.

use std::io;

use fathom_machine::Shelf;
use fathom_tools::{Error, Playback, Save, Step, golden, path_text};

use super::{arguments, output, print, tell};
use crate::desktop;
use crate::phones::Site;

pub(super) fn run(shelf: &Shelf, arguments: &arguments::Run) -> anyhow::Result<()> {
    let is_piped = arguments.tape.as_os_str() == "-";
    let mut playback = if is_piped {
        Playback::from_reader(shelf, "stdin", io::stdin())?
    } else {
        Playback::open(shelf, &arguments.tape)?
    };
    if let Some(path) = &arguments.save {
        // A save that the tape loads is not among these: to write over that is to carry its game on.
        let mut inputs = playback.sources().to_vec();
        inputs.push(if is_piped { "/dev/stdin".into() } else { arguments.tape.clone() });
        output::prepare(path, &inputs)?;
    }
    loop {
        match playback.step()? {
            Step::Show => print(&serde_json::to_string(&playback.harness().show())?)?,
            Step::End => break,
            _ => {}
        }
    }
    if let Some(path) = &arguments.save {
        let mut save = Save::of(playback.machine())
            .ok_or_else(|| Error::bad_input("this cartridge has no saves"))?;
        save.date = desktop::platform(Site::default()).date();
        save.write(path)?;
    }
    Ok(())
}

/// Every tape is run, whatever becomes of the others. The last fault is the command's own error,
/// and a broken tape comes last, since it decides the exit status.
pub(super) fn test(shelf: &Shelf, arguments: &arguments::Test) -> anyhow::Result<()> {
    let tapes = arguments
        .paths
        .iter()
        .map(|path| golden::find_tapes(path))
        .collect::<Result<Vec<_>, _>>()?
        .concat();
    let passed = if arguments.bless { "blessed" } else { "ok" };
    let trial = |tape| {
        if arguments.bless {
            golden::bless(shelf, tape)
        } else {
            if let Some(note) = golden::test_with_notes(shelf, tape)? {
                tell(&note);
            }
            Ok(())
        }
    };
    let mut faults: Vec<Error> = Vec::new();
    // A reader that leaves early must not turn a failure into a success.
    let mut printed = Ok(());
    for tape in &tapes {
        let fault = trial(tape).err();
        printed = printed.and_then(|()| {
            print(&format!(
                "{:8}{}",
                if fault.is_none() { passed } else { "FAILED" },
                path_text::escape(tape)
            ))
        });
        faults.extend(fault);
    }
    printed = printed.and_then(|()| {
        print(&format!("{} passed, {} failed", tapes.len() - faults.len(), faults.len()))
    });
    faults.sort_by_key(Error::is_bad_input);
    let Some(last) = faults.pop() else { return printed };
    for fault in faults {
        tell(&fault.to_string());
    }
    Err(last.into())
}
