//! Remakes the digests from MAME, and shows the first place where Fathom differs.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use fathom_cartridges::image::Chip;
use fathom_tests::mame::{MAME, prepare};
use fathom_tests::oracle::{Case, cases};
use rayon::prelude::*;

/// MAME shows a frame's picture this many frames later.
const LAG: usize = 2;

fn main() -> Result<()> {
    let path = std::env::args().nth(1).context("expected the file to write")?;
    let results = cases().par_iter().map(compare).collect::<Result<Vec<_>>>()?;
    let digests: Vec<&str> = results.iter().map(|result| result.0.as_str()).collect();
    let heading = "# Made by tools/oracle from MAME: program, instructions, their digest, frames, their digest.";
    std::fs::write(path, format!("{heading}\n{}\n", digests.join("\n")))?;
    let differing = results.iter().filter(|result| !result.1).count();
    println!("{} programs, {differing} differ", results.len());
    ensure!(differing == 0, "Fathom differs from MAME");
    Ok(())
}

/// MAME's digest, and whether Fathom agrees.
fn compare(case: &Case) -> Result<(String, bool)> {
    let folder = tempfile::tempdir()?;
    let mut mame = Command::new(MAME);
    prepare(&mut mame, folder.path(), &case.image, case.pla, case.has_paddle)?;
    let is_8021 = case.image.chip() == Chip::I8021;
    let inputs: Vec<String> =
        case.inputs.iter().map(|(keys, knob)| format!("{{{keys},{knob}}}")).collect();
    let rereads = (0..=255).filter(|&opcode| {
        is_8021 && ([0xa3, 0xb3].contains(&opcode) || Chip::I8021.form(opcode).is_none())
    });
    let rereads: Vec<String> = rereads.map(|opcode| format!("[{opcode}]=true")).collect();
    let settings = format!(
        "return {{is_8021={is_8021}, instructions={}, inputs={{{}}}, rereads={{{}}}}}",
        case.instructions,
        inputs.join(","),
        rereads.join(",")
    );
    std::fs::write(folder.path().join("case.lua"), settings)?;
    std::fs::write(folder.path().join("watch.lua"), include_str!("watch.lua"))?;
    let seconds = (case.inputs.len() / 60 + 1).to_string();
    // It often crashes on its way out, so only the files are judged.
    let ran = mame
        .args(
            "-video none -sound none -nothrottle -autoboot_delay 0 -autoboot_script watch.lua -str"
                .split(' '),
        )
        .arg(seconds)
        .output()?;
    let read = |name| {
        let text = std::fs::read_to_string(folder.path().join(name))
            .with_context(|| String::from_utf8_lossy(&ran.stderr).into_owned())?;
        anyhow::Ok(text.lines().map(str::to_owned).collect::<Vec<_>>())
    };
    let trace = read("trace.txt")?;
    let pictures = read("pictures.txt")?;
    let pictures = pictures.get(LAG..LAG + case.inputs.len()).context("MAME stopped early")?;
    let agrees = agree(&case.name, "instruction", &case.trace()?, &trace)
        & agree(&case.name, "frame", &case.pictures()?, pictures);
    Ok((case.digest(&trace, pictures), agrees))
}

fn agree(name: &str, what: &str, ours: &[String], theirs: &[String]) -> bool {
    let Some(place) =
        (0..ours.len().max(theirs.len())).find(|&place| ours.get(place) != theirs.get(place))
    else {
        return true;
    };
    let before = place.checked_sub(1).map(|before| &ours[before]);
    println!(
        "{name}, {what} {place}\n  before {before:?}\n  Fathom {:?}\n  MAME   {:?}",
        ours.get(place),
        theirs.get(place)
    );
    false
}
