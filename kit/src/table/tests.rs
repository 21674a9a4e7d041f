use std::collections::BTreeSet;

use fathom_machine::sheet::{Area, Pointed};

use super::*;
use crate::palette::{BLUE, BODY};
use crate::screen::{CHECKED, Screen};
use crate::{Button, column, grid, log_row, sheet_faults, text};

fn table(paper: &Paper) -> Sheet {
    let board = Board::new("chart", Area::new(-0.5, -0.5, 16.0, 16.0), |pane| {
        label(pane, (3.0, 3.0), "12/30", BODY.centred(), 1.0);
    });
    let mut table = Table::new(BLUE, "Battle 3", "Six hits win", Main::Board(board));
    table.status = Some(text("You 2, Computer 1", BODY));
    table.news = vec![News::good("Your torpedo hit."), News::bad("So did their depth charge.")];
    table.instruction = "Move, fire, or end the segment.".into();
    let buttons = ["a", "b", "c", "d"].map(|name| Button::new(name).small().on_press(name.into()));
    table.controls = Some(grid(2, 4.0, buttons));
    table.section(
        "Log",
        column((0..40).map(|turn| log_row(paper, turn, turn.to_string(), "A miss."))),
    );
    table.unseen_regions = vec!["a".into(), "old".into()];
    table.unseen_panes = vec!["chart"];
    table.on(paper)
}

fn says(sheet: &Sheet, words: &str) -> bool {
    let mut marks = sheet.panes.iter().flat_map(|pane| &pane.marks);
    marks
        .any(|mark| matches!(mark, fathom_machine::sheet::Mark::Text { text, .. } if text == words))
}

#[test]
fn it_is_legible_and_keeps_its_names_on_every_paper() {
    let papers = CHECKED.map(|size| Screen::of_size(size).paper());
    for mut paper in papers.into_iter().chain([Paper::default()]) {
        for click in ["", "view-details", "view-turn-2"] {
            paper.click(click);
            let sheet = table(&paper);
            assert_eq!(sheet_faults(&sheet, &paper), [""; 0], "{paper:?}");
            assert_eq!(sheet.clickable().filter(|name| ["a", "old"].contains(name)).count(), 2);
            assert_eq!(sheet.panes.iter().filter(|pane| pane.name == "chart").count(), 1);
        }
    }
}

#[test]
fn a_label_that_does_not_fit_comes_with_a_zoom() {
    let mut paper = Screen::of_size((360.0, 640.0)).paper();
    assert!(!says(&table(&paper), "12/30"));
    paper.zoom = 3.0;
    assert!(says(&table(&paper), "12/30"));
}

#[test]
fn a_long_preview_takes_the_instructions_place_and_moves_nothing() {
    let mut paper = Screen::default().paper();
    let before = table(&paper);
    let mut pointed = Pointed::default();
    pointed.words = "A great many words. ".repeat(12);
    paper.pointed = Some(pointed);
    let after = table(&paper);
    assert!(says(&before, &before.prompt) && !says(&after, &before.prompt));
    assert_eq!(before.panes[0], after.panes[0]);
}

#[test]
fn only_a_finger_on_something_that_takes_a_tap_is_told_to_tap_again() {
    let is_told = |size, region: Option<&str>| {
        let mut paper = Screen::of_size(size).paper();
        let mut pointed = Pointed::default();
        pointed.words = "Fire.".into();
        pointed.square = Some((3, 3));
        pointed.region = region.map(Into::into);
        paper.pointed = Some(pointed);
        says(&table(&paper), "Fire. Tap again to confirm.")
    };
    assert!(is_told((390.0, 844.0), Some("fire")));
    assert!(!is_told((390.0, 844.0), None) && !is_told((1100.0, 688.0), Some("fire")));
}

#[test]
fn a_paper_for_names_has_those_of_the_classic_one_and_no_marks() {
    let names = |sheet: &Sheet| sheet.clickable().map(String::from).collect::<BTreeSet<_>>();
    let mut paper = Paper::default();
    let laid_out = table(&paper);
    paper.is_for_names = true;
    let listed = table(&paper);
    assert_eq!(names(&listed), names(&laid_out));
    assert!(listed.panes.iter().all(|pane| pane.marks.is_empty()));
}
