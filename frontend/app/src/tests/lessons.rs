//! Every lesson, played on the real table: rightly, and in each wrong way that it knows.

use std::sync::Arc;

use fathom_cartridges::shelf;
use fathom_kit::screen::USUAL;
use fathom_machine::sheet::{Point, Stylus};
use fathom_machine::{CartridgeSpec, Input, Machine, Seat, Sheet};
use fathom_tools::lesson::{Lesson, Tap};

use super::PROGRESS;
use super::user::{PHONE, User, launch};
use crate::fake::FakePlatform;
use crate::pages::Kind;
use crate::{Launch, Opening};

fn lessons() -> Vec<(Arc<CartridgeSpec>, usize, Lesson)> {
    let mut lessons = Vec::new();
    for spec in shelf().cartridges() {
        let numbered = (1..).zip(Lesson::all(spec).unwrap());
        lessons.extend(numbered.map(|(number, lesson)| (Arc::clone(spec), number, lesson)));
    }
    lessons
}

pub fn open(spec: &Arc<CartridgeSpec>, number: usize, size: Point) -> User {
    let opening = Opening::Lesson(Arc::clone(spec), number);
    let mut user = User::on(&FakePlatform::new(), Launch { opening, ..launch() });
    user.resize(size);
    user.wait(2);
    user
}

/// A finger taps a square twice where the first tap only previews it.
pub fn tap(user: &mut User, tap: &Tap) {
    let previews = |user: &User| {
        let mut windows = user.app.shown().sheet.panes.iter().filter_map(|pane| pane.window);
        user.app.screen().is_touch && windows.any(|window| window.stylus == Some(Stylus::Previews))
    };
    match &tap.input {
        Input::Click(name) => {
            if let Some(opener) = tap.opener.as_ref().filter(|_| user.region(name).is_none()) {
                user.click_region(opener);
            }
            user.until(|user| user.region(name).is_some());
            let is_on_a_board = user.region(name).unwrap().is_on_a_board;
            for _ in 0..=usize::from(is_on_a_board && previews(user)) {
                user.click_region(name);
            }
        }
        Input::Pen(pen) => {
            user.until(|user| user.app.shown().is_ready);
            // Starfleet has a region for each first tap.
            let aims = user.app.shown().sheet.clickable().any(|name| name.starts_with("aim-"));
            for _ in 0..=usize::from(
                previews(user) || (aims && user.machine().spec().name == "starfleet"),
            ) {
                let at = user.on_the_board((pen.x as f32, pen.y as f32));
                user.click_at(at);
            }
        }
        _ => unreachable!(),
    }
}

#[test]
fn each_game_has_a_few_lessons_that_end_in_a_whole_game() {
    for spec in shelf().cartridges().iter().filter(|spec| spec.options.seating().sides() > 0) {
        let lessons = Lesson::all(spec).unwrap();
        let stations = if spec.name == "captain-sonar" { 4 } else { 0 };
        assert!((3..=6).contains(&(lessons.len() - stations)), "{}", spec.name);
        let (last, others) = lessons.split_last().unwrap();
        assert!(last.solution().is_empty() && others[0].is_guided, "{}", spec.name);
        for lesson in others {
            assert!(
                lesson.answers.iter().all(|answer| !answer.example.is_empty()),
                "{}",
                lesson.title
            );
            assert!(lesson.answers.iter().any(|answer| !answer.is_right), "{}", lesson.title);
        }
    }
}

#[test]
fn each_example_gets_its_own_answer_on_a_phone_and_in_a_window() {
    for (spec, number, lesson) in lessons() {
        for answer in lesson.answers.iter().filter(|answer| !answer.example.is_empty()) {
            for size in [PHONE, USUAL] {
                let about = format!("{} {number} at {size:?}", spec.name);
                let mut user = open(&spec, number, size);
                assert!(user.app.status().contains(&lesson.task), "{about}");
                for one in &answer.example {
                    assert_eq!(user.app.table_faults(), [""; 0], "{about}");
                    tap(&mut user, one);
                }
                user.until(|user| user.region("coach-lessons").is_some());
                assert!(
                    user.app.status().contains(&answer.words),
                    "{about}: {}",
                    user.app.status()
                );
                assert_eq!(user.app.table_faults(), [""; 0], "{about}");
                user.wait(2);
                let passed = format!("lessons {} {number}", spec.name);
                assert_eq!(
                    user.platform.disk.text(PROGRESS).contains(&passed),
                    answer.is_right,
                    "{about}"
                );
            }
        }
    }
}

#[test]
fn each_task_is_legible_on_the_smallest_screens() {
    for (spec, number, _) in lessons() {
        for size in [(360.0, 640.0), (844.0, 390.0)] {
            assert_eq!(
                open(&spec, number, size).app.table_faults(),
                [""; 0],
                "{} {number} at {size:?}",
                spec.name
            );
        }
    }
}

/// Whether a whole game is passed by a person who does as `play` does whenever it is their move.
fn is_passed(lesson: &Lesson, mut machine: Machine, play: fn(&mut Machine)) -> bool {
    loop {
        while let Some(request) = machine.due_request() {
            let game = machine.current_match_mut().unwrap();
            let actions = game.thinker(&request)();
            game.answer(request.seat, &actions).unwrap();
        }
        if machine.seat_to_advise(0).is_some() {
            play(&mut machine);
        }
        machine.tick();
        if machine.is_over()
            && let Some(answer) = lesson.answer_to(&machine)
        {
            return lesson.answers[answer].is_right;
        }
    }
}

#[test]
fn each_last_lesson_is_won_by_following_the_hints_and_lost_by_resigning() {
    let follow_a_hint = |machine: &mut Machine| {
        let seat = machine.seat_to_advise(0).unwrap();
        let game = machine.current_match_mut().unwrap();
        for action in game.adviser(seat)().unwrap().actions.split(' ') {
            game.play(seat, action).unwrap();
        }
    };
    let resign = |machine: &mut Machine| machine.input(0, Input::Click(Sheet::RESIGN.into()));
    for (spec, _, lesson) in lessons().iter().filter(|one| one.1 == one.0.lessons.len()) {
        let machine = lesson.set_out(spec).unwrap();
        assert!(is_passed(lesson, machine.clone(), follow_a_hint), "{}", spec.name);
        assert!(!is_passed(lesson, machine, resign), "{}", spec.name);
    }
}

#[test]
fn a_newcomer_is_offered_lessons_and_goes_from_one_to_the_next() {
    let mut user = User::at_the_shelf();
    assert!(user.words().contains("New here?"));
    user.press("Enter");
    assert!(user.words().contains("New to it? 5 short lessons"));
    user.click("Learn");
    user.is_on(Kind::Learn);
    super::layout::check(&mut user, Kind::Learn);
    user.click_starting("1. ");

    let lesson = Lesson::numbered(user.machine().spec(), 1).unwrap();
    let wrong = lesson.answers.iter().find(|answer| !answer.is_right).unwrap();
    for (taps, way_on) in [(&wrong.example[..], "Try again"), (lesson.solution(), "Next lesson")] {
        for one in taps {
            tap(&mut user, one);
        }
        user.until_it_says(way_on);
        let legal = |user: &User| user.machine().current_match().unwrap().legal_actions(Seat(0));
        let before = legal(&user);
        user.press("Up Space Space");
        assert_eq!(legal(&user), before);
        user.press("Enter");
    }
    user.until_it_says("Lesson 2 of 5");

    // A lesson is no unfinished game, and leaves nothing but its own mark.
    user.press("Esc");
    assert!(user.words().contains("1 of 5 lessons") && !user.words().contains("Continue"));
    assert!(!user.has_file(super::UNFINISHED) && !user.has_file(super::RESULTS));
}
