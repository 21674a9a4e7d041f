//! What the tests of the five tables share.

use fathom::cartridges::shelf;
use fathom::machine::Sheet;
use fathom::machine::sheet::{Mark, Paper, Pointed};
use fathom::tools::Harness;

/// The harness as a tape leaves it.
pub fn after(tape: &str) -> Harness {
    Harness::from_tape(&shelf(), tape).unwrap()
}

/// The paper of the usual window.
pub fn wide() -> Paper {
    Paper::sized((718.0, 640.0))
}

/// The paper of a phone that is held upright.
pub fn phone() -> Paper {
    let mut paper = Paper::sized((390.0, 792.0));
    paper.is_touch = true;
    paper
}

/// The same paper with a region or a square of the board pointed at.
pub fn pointing(mut paper: Paper, region: Option<&str>, square: Option<(i32, i32)>) -> Paper {
    let mut pointed = Pointed::default();
    pointed.region = region.map(Into::into);
    pointed.square = square;
    paper.pointed = Some(pointed);
    paper
}

pub fn sheet_on(harness: &Harness, paper: &Paper) -> Sheet {
    Sheet::clone(&harness.machine().outputs_on(harness.handset(), paper).sheet)
}

/// All the text that is drawn on a sheet, with spaces between its lines.
pub fn words(sheet: &Sheet) -> String {
    let marks = sheet.panes.iter().flat_map(|pane| &pane.marks);
    let lines = marks.filter_map(|mark| {
        if let Mark::Text { text, .. } = mark { Some(text.as_str()) } else { None }
    });
    lines.collect::<Vec<_>>().join(" ")
}
