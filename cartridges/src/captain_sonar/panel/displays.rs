//! The LCD's four pages, and the LED panel.

use fathom_machine::{LedPanel, Picture};
use fathom_roms::lcd_font;

use super::post::{Post, Task};
use super::{BLINK_TICKS, ControlRoom, Page, dot_of, hull};
use crate::captain_sonar::rules::{Action, Clue, Crew, Deed, Map, PANELS, Symbol, System};
use crate::dots::{Dot, Dots, column_letter};

/// The pixel of dot A1.
pub fn margin(map: &Map) -> (i32, i32) {
    ((16 - map.width) / 2, (16 - map.height) / 2)
}

pub fn lcd(room: &ControlRoom, post: &Post) -> Picture {
    let is_blinked_off = room.flow.age() / BLINK_TICKS % 2 == 1;
    if let Some(side) = room.hand_over() {
        return lcd_font::large(['B', 'R'][side]);
    }
    let blinking = |dots: Dots| if is_blinked_off { Dots::NONE } else { dots };
    let map = &post.view.map;
    let enemy = 1 - post.side;
    let dots = match (post.task(), room.page, &post.crew) {
        (Task::Trace(section), ..) => return hull::picture(section, room.traced, is_blinked_off),
        (Task::Charge, Page::Map, Some(crew)) | (_, Page::Gauges, Some(crew)) => {
            return gauges(crew);
        }
        (Task::Cross, Page::Map, Some(crew)) | (_, Page::Board, Some(crew)) => {
            return board(crew, room.choice.filter(|_| is_blinked_off));
        }
        (_, Page::Map, Some(crew)) => {
            let blocked = map.dots() - crew.open_water(map);
            let cursor = room.choice.map_or(Dots::NONE, |choice| post.covered(choice));
            let cursor = if cursor.is_empty() {
                crew.route.last().copied().into_iter().collect()
            } else {
                cursor
            };
            (blocked - cursor) | blinking(cursor)
        }
        _ if post.view.is_over() => {
            map.islands() | blinking(post.view.crews.iter().flatten().map(Crew::at).collect())
        }
        _ if post.has_computer_radio() => map.islands() | blinking(post.plots.0[enemy].places()),
        _ => {
            let piece = room.papers[post.side].transparency.pieces(post).pop().unwrap_or_default();
            let track = piece
                .into_iter()
                .filter_map(|square| Dot::new(square.x, square.y))
                .collect::<Dots>()
                & map.dots();
            map.islands() | blinking(track)
        }
    };
    on_the_map(map, dots)
}

/// Dots inside the map's border.
pub fn on_the_map(map: &Map, dots: Dots) -> Picture {
    let mut picture = Picture::BLANK;
    let (left, top) = margin(map);
    for dot in dots.iter() {
        picture.set(left + dot.x(), top + dot.y());
    }
    for (x, y) in (-1..=map.width).flat_map(|x| (-1..=map.height).map(move |y| (x, y))) {
        if !(0..map.width).contains(&x) || !(0..map.height).contains(&y) {
            picture.set(left + x, top + y);
        }
    }
    picture
}

/// Each system has a column: a dot for an empty box, a block for a marked one, and a bar on top
/// if the system is broken.
fn gauges(crew: &Crew) -> Picture {
    let mut picture = Picture::BLANK;
    for (x, system) in (1..).step_by(3).zip(System::ALL) {
        for (y, place) in (0..=14).rev().step_by(2).zip(0..system.boxes()) {
            let art: &[&str] =
                if place < crew.gauges[system as usize] { &["##", "##"] } else { &[".", "#"] };
            picture.stamp(&Picture::from_art(art), x, y);
        }
        if crew.breakdowns.stops(system.kind()) {
            picture.stamp(&Picture::from_art(&["##"]), x, 0);
        }
    }
    picture
}

/// Each panel has a column: a dot for a symbol, and a bar if it is crossed out or chosen.
fn board(crew: &Crew, choice: Option<Action>) -> Picture {
    let mut picture = Picture::BLANK;
    for (x, symbol) in (0..)
        .step_by(4)
        .zip(PANELS)
        .flat_map(|(x, panel)| Symbol::in_panel(panel).map(move |symbol| (x, symbol)))
    {
        let is_crossed = crew.breakdowns.has(symbol) || choice == Some(Action::Cross(symbol));
        picture.stamp(
            &Picture::from_art(&[if is_crossed { "###" } else { ".#." }]),
            x,
            [1, 3, 5, 9, 11, 13][symbol.place()],
        );
    }
    picture
}

fn place(dot: Dot) -> String {
    format!(" {}{:>2}", column_letter(dot.x()), dot.y() + 1)
}

/// A column as its letter, a row as its number, and a sector as S and its number.
fn clues(pair: [Clue; 2]) -> String {
    let short = |clue| match clue {
        Clue::Row(y) => format!("{:>2}", y + 1),
        Clue::Column(x) => format!(" {}", column_letter(x.into())),
        Clue::Sector(number) => format!("S{number}"),
    };
    let [a, b] = pair.map(short);
    if pair[1].kind() == 1 { b + &a } else { a + &b }
}

/// Our damage and theirs, then the choice in hand, the last announcement, or where we are.
pub fn led(room: &ControlRoom, post: &Post) -> LedPanel {
    let mut led = LedPanel::default();
    let boats = post.view.boats;
    let chosen = room.choice.map(|choice| match choice {
        Action::Cross(symbol) => {
            format!("{} ", ["RED", "GRN", "YEL", "RAD"][symbol.kind() as usize])
        }
        Action::Drone(sector) => format!("DR {sector}"),
        Action::Silence(course) => format!("SIL{}", course.map_or(0, |(_, dots)| dots)),
        Action::Answer(pair) => clues(pair),
        Action::Sonar => "SON ".into(),
        Action::Ok => "GO  ".into(),
        _ => dot_of(choice).map_or("SURF".into(), place),
    });
    let announced = room.headlines.last().map(|event| match event.deed {
        Deed::Torpedo { at, .. } | Deed::Detonated { at, .. } => place(at),
        Deed::Drone { sector, is_there } => {
            format!("D{sector} {}", if is_there { 'Y' } else { 'N' })
        }
        Deed::Answered { clues: pair } => clues(pair),
        Deed::Surfaced { sector } => format!("SUR{sector}"),
        Deed::Silence => "SIL ".into(),
        Deed::Dropped => "DROP".into(),
        Deed::Sonar => "SON ".into(),
        Deed::Stopped => "STOP".into(),
        Deed::Dived => "DIVE".into(),
        _ => "FAIL".into(),
    });
    if chosen.is_none() && announced.is_some() {
        led.blink(2..6);
    }
    let own = post.crew.as_ref().and_then(|crew| crew.route.last().copied()).map(place);
    led.write(
        0,
        &format!(
            "{}{}{}",
            boats[post.side].damage,
            boats[1 - post.side].damage,
            chosen.or(announced).or(own).unwrap_or_default()
        ),
    );
    let moves = post.view.log.iter().rev().filter(|event| event.side != post.side);
    let last = moves
        .map(|event| event.deed)
        .find(|deed| matches!(deed, Deed::Headed { .. } | Deed::Silence | Deed::Surfaced { .. }));
    if let Some(Deed::Headed { direction }) = last {
        led.lamps = direction.lamps();
    }
    led
}
