//! Draws a game's table at three sizes in one picture, for whoever is working on it.
//!
//! ```text
//! cargo run -p fathom-app --example tables -- TAPE OUT.png [LOOK...]
//! cargo run -p fathom-app --example tables -- check CARTRIDGE [NAME=VALUE...]
//! ```
//!
//! The first shows the table as a tape leaves it, and prints whatever is not legible. A look is
//! `dark`, `zoom=2`, `point=REGION`, `point=X,Y`, `review=STEP`, `small`, `classic`, `diagrams`, or
//! a region such as `view-details`. The second runs the conformance suite.

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_macros,
    reason = "this is a program, and not the app"
)]

use std::error::Error;
use std::path::Path;

use fathom_app::film::write_png;
use fathom_app::look::{Appearance, SceneBuilder, View, marks};
use fathom_app::paint::{Layer, Painter, Placed, Scene};
use fathom_kit::screen::{Screen, USUAL};
use fathom_kit::table::fitted_pane;
use fathom_kit::{palette, sheet_faults};
use fathom_machine::sheet::{Area, Paper, Point, Pointed};
use fathom_machine::{CartridgeSpec, Match, Ticks};
use fathom_tools::{Harness, conformance};

type Outcome<T> = Result<T, Box<dyn Error>>;

const PICTURE: Area = Area::new(0.0, 0.0, 1500.0, 1088.0);

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let shelf = fathom_cartridges::shelf();
    match arguments[..] {
        ["check", cartridge, ref settings @ ..] => {
            Ok(conformance::check(shelf.find(cartridge)?, settings, 2)?)
        }
        [tape, output, ref looks @ ..] => {
            let harness = Harness::from_tape(&shelf, &std::fs::read_to_string(tape)?)?;
            let mut painter = Painter::for_frame(PICTURE, 1.0, palette::PEWTER);
            painter.paint(&Scene { frame: PICTURE, layers: layers(&harness, looks)? });
            let bytes = write_png(Vec::new(), Path::new(output), painter.canvas())?;
            Ok(std::fs::write(output, bytes)?)
        }
        _ => Err("give a tape and a picture to write, or `check` and a cartridge".into()),
    }
}

fn layers(harness: &Harness, looks: &[&str]) -> Outcome<Vec<Placed>> {
    let mut machine = harness.machine().clone();
    machine.settle();
    let is_dark = looks.contains(&"dark");
    if looks.contains(&"diagrams") {
        return Ok(vec![diagrams(machine.spec(), is_dark).into()]);
    }
    let phone = if looks.contains(&"small") { (360.0, 640.0) } else { (390.0, 844.0) };
    let screens: [(Point, Point); 3] =
        [(USUAL, (0.0, 0.0)), (phone, (1110.0, 0.0)), ((844.0, 390.0), (0.0, 698.0))];

    let mut layers = Vec::new();
    for (size, (x, y)) in screens {
        let screen = Screen::of_size(size);
        let paper = paper(&screen, looks)?;
        let outputs = match looks.iter().find_map(|look| look.strip_prefix("review=")) {
            Some(step) => {
                let review = machine
                    .current_match()
                    .and_then(Match::review)
                    .ok_or("the game is not over")?;
                review.step_on(step.parse()?, &paper)
            }
            None => machine.outputs_on(harness.handset(), &paper),
        };
        for fault in sheet_faults(&outputs.sheet, &paper) {
            println!("{size:?}: {fault}");
        }
        let mut builder = SceneBuilder::new(Appearance { is_dark, ..Appearance::default() });
        let scene = builder.as_in_play(machine.spec(), &outputs, Ticks(0), View::Screen(screen));
        let mut backdrop = Layer::default();
        backdrop.fill(screen.frame, 0.0, palette::BACKDROP);
        for placed in [backdrop.into()].into_iter().chain(scene.layers) {
            let clip = placed.clip.unwrap_or(screen.frame).shifted(x, y);
            layers.push(Placed {
                shift: (placed.shift.0 + x, placed.shift.1 + y),
                clip: Some(clip),
                ..placed
            });
        }
    }
    Ok(layers)
}

fn paper(screen: &Screen, looks: &[&str]) -> Outcome<Paper> {
    let mut paper = if looks.contains(&"classic") { Paper::default() } else { screen.paper() };
    for look in looks {
        match look.split_once('=') {
            Some(("zoom", times)) => paper.zoom = times.parse()?,
            Some(("point", place)) => {
                let pointed = paper.pointed.get_or_insert_with(Pointed::default);
                match place.split_once(',') {
                    Some((x, y)) => pointed.square = Some((x.parse()?, y.parse()?)),
                    None => pointed.region = Some(place.into()),
                }
            }
            _ => paper.click(look),
        }
    }
    Ok(paper)
}

fn diagrams(spec: &CartridgeSpec, is_dark: bool) -> Layer {
    let mut layer = Layer::default();
    layer.fill(PICTURE, 0.0, palette::PAPER);
    for (index, diagram) in spec.diagrams.iter().enumerate() {
        let height = 300.0 * diagram.extent.height / diagram.extent.width;
        let area = Area::new(
            20.0 + 360.0 * (index % 4) as f32,
            20.0 + 500.0 * (index / 4) as f32,
            300.0,
            height,
        );
        let mut pane = fitted_pane("", diagram.extent, diagram.is_y_up, area);
        (diagram.draw)(&mut pane);
        marks::draw_pane(&mut layer, &pane);
        layer.text(
            (area.x, area.bottom() + 14.0),
            diagram.caption,
            palette::NOTE.wrapped(area.width),
        );
    }
    layer.darken_if(is_dark);
    layer
}
