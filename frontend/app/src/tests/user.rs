//! Someone at the app, with a keyboard, a pointer and eyes.

use std::sync::Arc;
use std::time::Duration;

use fathom_cartridges::shelf;
use fathom_machine::sheet::{Area, Pane, Point};
use fathom_machine::{Key, Machine};
use fathom_tools::{Harness, Save};

use crate::fake::FakePlatform;
use crate::keyboard::PcKey;
use crate::look::status;
use crate::pages::Kind;
use crate::paint::Scene;
use crate::platform::Files;
use crate::{App, Chord, ControlPlace, Event, Launch, Opening, Viewport};

pub const TAPE: &str = "out.tape";
pub const PHONE: Point = (390.0, 844.0);
/// The seed of every game that a test starts.
const SEED: u64 = 3;
const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// In ticks.
const PATIENCE: usize = 5000;

pub struct User {
    pub app: App,
    pub platform: Arc<FakePlatform>,
    viewport: Viewport,
}

/// A launch on the shelf, which writes a tape.
pub fn launch() -> Launch {
    Launch { shelf: shelf(), seed: Some(SEED), tape: Some(TAPE.into()), ..Launch::default() }
}

/// The same straight into a game: a cartridge's name, and then any settings.
pub fn launch_game(words: &str) -> Launch {
    let mut words = words.split_whitespace();
    let spec = Arc::clone(shelf().find(words.next().unwrap()).unwrap());
    let mut options = spec.options.clone();
    for setting in words {
        options.assign(setting).unwrap();
    }
    Launch { opening: Opening::Game(spec, options), ..launch() }
}

/// What a tape does with the same seed. It begins with a cartridge's name.
pub fn by_tape(cartridge: &str, statements: &str) -> Harness {
    let tape = format!("cartridge {cartridge}\nseed {SEED}\n{statements}");
    Harness::from_tape(&shelf(), &tape).unwrap()
}

fn chord(name: &str) -> Chord {
    Chord {
        key: name.trim_start_matches("Shift+").trim_start_matches("Ctrl+").parse().unwrap(),
        shift: name.starts_with("Shift+"),
        control: name.starts_with("Ctrl+"),
        alt: false,
    }
}

impl User {
    pub fn at_the_shelf() -> Self {
        Self::on(&FakePlatform::new(), launch())
    }

    pub fn playing(words: &str) -> Self {
        Self::on(&FakePlatform::new(), launch_game(words))
    }

    pub fn on(platform: &Arc<FakePlatform>, launch: Launch) -> Self {
        let app = App::new(platform.shared(), launch).unwrap();
        let mut user = Self { app, platform: Arc::clone(platform), viewport: Viewport::default() };
        user.wait(2);
        user
    }

    /// Ends the app without closing it, as a kill does, and starts another on the same files.
    pub fn kill_and_open(self, launch: Launch) -> Self {
        let Self { app, platform, .. } = self;
        drop(app);
        platform.run_jobs();
        Self::on(&platform, launch)
    }

    pub fn resize(&mut self, (width, height): Point) {
        self.viewport = Viewport::new(width, height);
        self.scene();
    }

    pub fn scene(&mut self) -> Scene {
        self.app.scene(self.viewport)
    }

    pub fn wait(&mut self, ticks: usize) {
        for _ in 0..ticks {
            self.platform.pass_time(TICK);
            self.platform.run_jobs();
            self.app.tick();
        }
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&mut Self) -> bool) {
        for _ in 0..PATIENCE {
            if holds(self) {
                return;
            }
            self.wait(1);
        }
        panic!("gave up waiting, with this on the screen: {}", self.words());
    }

    pub fn key_down(&mut self, name: &str) {
        self.app.event(Event::KeyDown(chord(name)));
    }

    pub fn key_up(&mut self, name: &str) {
        self.app.event(Event::KeyUp(chord(name).key));
    }

    /// Presses keys by their names, all within one tick.
    pub fn burst(&mut self, names: &str) {
        for name in names.split_whitespace() {
            self.key_down(name);
            if let Chord { key: PcKey::Symbol(symbol), control: false, .. } = chord(name) {
                self.app.event(Event::Typed(symbol.to_ascii_lowercase()));
            }
            self.key_up(name);
        }
    }

    /// The same with a moment after each.
    pub fn press(&mut self, names: &str) {
        for name in names.split_whitespace() {
            self.burst(name);
            self.wait(3);
        }
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.press(&character.to_string());
        }
    }

    /// Clicks a point of the viewport, and waits for longer than a double click takes.
    pub fn click_at(&mut self, at: Point) {
        for event in [Event::PointerMove(at), Event::PointerDown(at), Event::PointerUp(at)] {
            self.app.event(event);
        }
        self.wait(20);
    }

    pub fn drag(&mut self, from: Point, to: Point) {
        for event in [Event::PointerDown(from), Event::PointerMove(to), Event::PointerUp(to)] {
            self.app.event(event);
        }
    }

    pub fn labels(&mut self) -> Vec<String> {
        self.app.controls().into_iter().map(|control| control.label).collect()
    }

    #[track_caller]
    pub fn control(&mut self, label: &str) -> ControlPlace {
        let found = self.app.controls().into_iter().find(|control| control.label == label);
        found.unwrap_or_else(|| panic!("there is no {label:?} among {:?}", self.labels()))
    }

    /// Drags the page until the whole of a control is in view.
    #[track_caller]
    pub fn scroll_to(&mut self, label: &str) -> ControlPlace {
        self.bring_into_view(|user| user.control(label))
    }

    #[track_caller]
    fn bring_into_view(&mut self, find: impl Fn(&mut Self) -> ControlPlace) -> ControlPlace {
        for _ in 0..100 {
            let control = find(self);
            let ControlPlace { area, window, .. } = control;
            let way = match (area.y < window.y - 1.0, area.bottom() > window.bottom() + 1.0) {
                (false, false) => return control,
                (true, _) => 1.0,
                (_, true) => -1.0,
            };
            let (x, y) = window.centre();
            self.drag((x, y), (x, y + way * 40.0));
        }
        panic!("{:?} cannot be brought into view", find(self).label);
    }

    /// Clicks a page's control by its label.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let at = self.scroll_to(label).area.centre();
        self.click_at(at);
    }

    /// The same for the first whose label starts with some words.
    #[track_caller]
    pub fn click_starting(&mut self, start: &str) {
        let label = self.labels().into_iter().find(|label| label.starts_with(start));
        self.click(&label.unwrap_or(start.into()));
    }

    /// Clicks a point of the game's scene, wherever the viewport has that.
    pub fn click_in_scene(&mut self, (x, y): Point) {
        let frame = self.scene().frame;
        let Viewport { width, height, .. } = self.viewport;
        let zoom = (width / frame.width).min(height / frame.height);
        let (middle_x, middle_y) = frame.centre();
        self.click_at((width / 2.0 + (x - middle_x) * zoom, height / 2.0 + (y - middle_y) * zoom));
    }

    /// Clicks a key of the handheld by its name. A narrow screen is turned over for it.
    pub fn click_key(&mut self, name: &str) {
        if self.app.handheld().is_none() {
            self.click("Handheld");
        }
        let key: Key = self.machine().spec().overlay.find(name).unwrap();
        let area = self.app.handheld().unwrap().key_area(key);
        self.click_in_scene(area.centre());
    }

    /// The table's region of that name, if it is drawn. A button comes before a place on the board.
    pub fn region(&mut self, name: &str) -> Option<ControlPlace> {
        self.app.controls().into_iter().rfind(|control| control.region.as_deref() == Some(name))
    }

    /// Clicks a region of the table by its name.
    #[track_caller]
    pub fn click_region(&mut self, name: &str) {
        let missing = format!("there is no {name:?} with this on the screen: {}", self.words());
        let at = self.bring_into_view(|user| user.region(name).expect(&missing)).area.centre();
        self.click_at(at);
    }

    /// Where a point of the board is in the viewport, if that is as large as the frame.
    pub fn on_the_board(&self, point: Point) -> Point {
        let place = self.app.table_place();
        let is_board = |pane: &&Pane| pane.window.is_some_and(|window| window.stylus.is_some());
        let board = place.sheet.panes.iter().find(is_board).unwrap();
        place.area(board, Area::around(point, 0.0, 0.0)).centre()
    }

    /// Clicks words on the status line.
    #[track_caller]
    pub fn click_hint(&mut self, words: &str) {
        let scene = self.scene();
        let is_it = |text: &&(&str, f32, Area)| {
            text.0 == words && status::line(scene.frame).contains(text.2.centre())
        };
        let at = scene.texts().iter().find(is_it).unwrap().2.centre();
        self.click_in_scene(at);
    }

    /// Opens the menu by pointer, from the bar or the status line.
    pub fn click_menu(&mut self) {
        if self.app.screen().bar.is_some() { self.click("Menu") } else { self.click_hint("menu") }
    }

    /// All the text of the scene, in the order that it is drawn.
    pub fn words(&mut self) -> String {
        let scene = self.scene();
        let lines: Vec<&str> = scene.texts().into_iter().map(|text| text.0).collect();
        lines.join(" ").replace('\u{a0}', " ")
    }

    #[track_caller]
    pub fn until_it_says(&mut self, words: &str) {
        self.until(|user| user.words().contains(words));
    }

    #[track_caller]
    pub fn is_on(&self, page: Kind) {
        assert_eq!(self.app.top_page(), Some(page));
    }

    #[track_caller]
    pub fn is_in_the_game(&mut self) {
        assert_eq!(self.app.top_page(), None);
        assert!(self.app.session().is_some());
    }

    pub fn machine(&self) -> &Machine {
        self.app.session().unwrap().machine().unwrap()
    }

    /// Waits until the handset shows what a tape's does.
    #[track_caller]
    pub fn until_it_shows(&mut self, tape: &Harness) {
        self.until(|user| {
            let Some(session) = user.app.session() else { return false };
            let mut paper = user.app.screen().paper();
            paper.names = session.names();
            let wanted = tape.machine().outputs_on(tape.handset(), &paper);
            let shown = session.outputs_on(paper);
            shown.sheet == wanted.sheet && shown.led == wanted.led
        });
    }

    pub fn has_file(&self, path: &str) -> bool {
        self.platform.disk.exists(path.as_ref())
    }

    #[track_caller]
    pub fn until_file_has(&mut self, path: &str, words: &str) {
        self.until(|user| user.platform.disk.text(path).contains(words));
    }

    /// Closes the app, and replays the tape that it wrote first.
    pub fn close(&mut self) -> Harness {
        self.app.close().unwrap();
        self.replay(TAPE)
    }

    /// A tape that begins by loading finds its save on the fake disk.
    pub fn replay(&self, path: &str) -> Harness {
        let tape = self.platform.disk.text(path);
        let Some((_, rest)) = tape.split_once("\nload ") else {
            return Harness::from_tape(&shelf(), &tape).unwrap();
        };
        let (save, statements) = rest.split_once('\n').unwrap();
        let save = Save::from_text(save, &self.platform.disk.text(save)).unwrap();
        let mut harness = Harness::new(save.resume(&shelf()).unwrap());
        harness.run(statements).unwrap();
        harness
    }
}
