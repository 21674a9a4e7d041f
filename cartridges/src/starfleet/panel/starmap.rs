//! The starmap as the table's board: its edges, and what a tap on it does.

use fathom_kit::palette::NOTE;
use fathom_kit::table::{Board, Main, label};
use fathom_machine::sheet::{Area, Pane, Paper, Point, Stylus};

use super::chart::{Chart, WHOLE};
use super::draft::Draft;
use crate::crayon_box::{CHART, CrayonBox};
use crate::dots::column_letter;
use crate::starfleet::rules::{Space, Spaces};

/// For the numbers of the rows and the letters of the columns, in points.
const MARGIN: Point = (20.0, 16.0);
/// In spaces narrower than this many points, only every other row and column is named.
const LEAST_FOR_ALL_NAMES: f32 = 14.0;

/// A chart to look at. A tap only says what is in a space.
pub fn to_read<'a>(chart: Chart) -> Main<'a> {
    Main::Board(board(chart, |_| ()))
}

/// A player's own chart in the present turn, with their notes, and their orders if those are
/// being written.
pub fn to_play_on<'a>(
    chart: Chart,
    notes: &'a CrayonBox,
    draft: Option<&'a Draft>,
    paper: &Paper,
) -> Main<'a> {
    let is_touch = paper.is_touch;
    let mut board = board(chart, move |pane| {
        pane.writable = (draft.is_some() || notes.tool.is_some()).then_some(WHOLE);
        notes.crayons.draw(pane);
        if let Some(draft) = draft.filter(|_| notes.tool.is_none()) {
            add_regions(pane, draft, is_touch);
        }
    });
    // The game asks for the second tap itself, so that selecting a ship takes only one.
    board.stylus = notes.stylus(if draft.is_some() { Stylus::Taps } else { Stylus::Previews });
    board.focus = draft.map(|draft| focus(draft).point());
    Main::Board(board)
}

/// The board must not move between a finger's two taps, so it does not follow the first.
fn focus(draft: &Draft) -> Space {
    match draft.in_hand {
        Some((_, at)) if draft.is_aimed_by_touch() || !draft.is_pointing => at,
        _ => draft.cursor,
    }
}

fn board<'a>(chart: Chart, finish: impl FnOnce(&mut Pane) + 'a) -> Board<'a> {
    let mut board = Board::new(CHART, WHOLE, move |pane| {
        chart.draw(pane, WHOLE);
        name_edges(pane);
        finish(pane);
    });
    board.margin = MARGIN;
    board
}

fn name_edges(pane: &mut Pane) {
    let point = 1.0 / pane.scale.0;
    let step = if pane.scale.0 < LEAST_FOR_ALL_NAMES { 2 } else { 1 };
    for along in (0..16).step_by(step) {
        let above = (along as f32, WHOLE.y - MARGIN.1 / 2.0 * point);
        let beside = (WHOLE.x - MARGIN.0 / 2.0 * point, along as f32);
        label(pane, above, &column_letter(along).to_string(), NOTE.centred(), step as f32);
        label(pane, beside, &(along + 1).to_string(), NOTE.centred(), MARGIN.0 * point);
    }
}

/// A tap where there is no region is a stroke of the stylus, which sends the ships in hand.
fn add_regions(pane: &mut Pane, draft: &Draft, is_touch: bool) {
    let mut selectable = Spaces::default();
    selectable.extend(draft.empire.squadrons().into_iter().map(|(_, at)| at));
    let can_send = draft.in_hand.is_some() && draft.empire.explored.has(draft.cursor);
    let confirmed = (draft.is_pointing && can_send).then_some(draft.cursor);
    for at in Space::all() {
        let (verb, words) = if selectable.has(at) {
            ("select", "Select your ships at")
        } else if is_touch && Some(at) != confirmed {
            ("aim", "Look at")
        } else {
            continue;
        };
        let name = format!("{verb}-{at}").to_lowercase();
        pane.control(name, Area::around(at.point(), 1.0, 1.0), format!("{words} {at}"), "");
    }
}
