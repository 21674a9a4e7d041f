//! The pictures in Help.

use fathom_machine::Diagram;
use fathom_machine::sheet::Pane;

use super::chart::{self, Chart};
use super::scene::{self, Scene, Torpedo};
use crate::compass::Heading;
use crate::trackangel::rules::{Board, Pose, Shot, Step};

/// Just wide enough for all three tubes.
const BOARD: Board = Board(7);

pub fn diagrams() -> Vec<Diagram> {
    let diagram = |section, caption, draw: fn(&mut Pane)| {
        Diagram::new(section, caption, chart::extent(BOARD), draw).y_up()
    };
    vec![
        diagram("The ping", "South's ping finds North in its wedge, and gives South a fix.", ping),
        diagram(
            "The tubes",
            "The three tubes, each with a torpedo that arms 3 squares out.",
            tubes,
        ),
        diagram("The torpedo", "Next round it hits a boat on its square or on a cross.", torpedo),
        diagram("The fix", "With a fix, the blast hits a boat beside the torpedo.", fix),
    ]
}

fn pose(x: i32, y: i32, heading: Heading) -> Pose {
    Pose { at: BOARD.square(x, y).unwrap_or_default(), heading }
}

fn south() -> Pose {
    pose(3, 1, Heading::N)
}

/// South's boat, and North's if it is given.
fn boats(north: Option<Pose>) -> Scene {
    Scene { boats: [vec![south()], north.into_iter().collect()], ..Scene::default() }
}

/// A straight shot of South's, without the marks of its next round.
fn shot(tube: i32, distance: usize) -> Torpedo {
    let shot = Shot { tube, course: &[Step::Ahead; 3][..distance] };
    Torpedo { is_live: false, ..Torpedo::fired(BOARD, 0, south(), shot) }
}

fn ping(pane: &mut Pane) {
    let mut present = boats(Some(pose(5, 5, Heading::W)));
    present.sweeps[0] = BOARD.squares().filtered(|dot| south().scans(dot));
    Chart { present, ..Chart::default() }.draw(pane, BOARD);
}

fn tubes(pane: &mut Pane) {
    let mut chart = Chart { present: boats(None), ..Chart::default() };
    for tube in 1..=3 {
        let torpedo = shot(tube, 3);
        chart.tubes.extend(torpedo.track.last().map(|armed| (armed.at, tube)));
        chart.present.torpedoes.push(torpedo);
    }
    chart.draw(pane, BOARD);
}

fn torpedo(pane: &mut Pane) {
    let mut present = boats(None);
    present.torpedoes.push(Torpedo { is_live: true, ..shot(2, 2) });
    Chart { present, ..Chart::default() }.draw(pane, BOARD);
}

fn fix(pane: &mut Pane) {
    let north = pose(4, 4, Heading::SE);
    let mut present = boats(Some(north));
    present.torpedoes.push(shot(2, 3));
    present.bursts[0] = scene::burst(BOARD, pose(3, 4, Heading::N).at);
    present.wrecks.push(north.at);
    Chart { present, ..Chart::default() }.draw(pane, BOARD);
}
