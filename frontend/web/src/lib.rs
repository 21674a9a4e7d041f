//! The shell for a browser tab: the app as WebAssembly, behind the page that phones use too.
//!
//! ```text
//! main.js ── gestures, ticks, files ──> Tab ──> App ──> Browser ──> device.js
//!         <── updates, as JSON ────────                              └─> thinker.js ──> think
//! ```
//!
//! `tools/web` builds it. For any other target this crate is empty.
#![cfg(target_arch = "wasm32")]

mod chores;
mod device;
mod files;
mod platform;

use std::path::Path;
use std::sync::Arc;

use fathom_app::browser::{Gesture, Mirror, View};
use fathom_app::platform::Question;
use fathom_app::{App, Launch, holds_images, with_images};
use fathom_tools::FileAtHand;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use platform::Browser;

/// A panic ends the program, so its words are given to the page first.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| device::note_panic(&panic.to_string())));
}

/// Answers a question that [`Tab`] has asked. It runs in a worker.
#[wasm_bindgen]
pub fn think(question: &str) -> Result<String, JsError> {
    let question: Question = serde_json::from_str(question)?;
    Ok(question.answer(&fathom_cartridges::shelf())?)
}

/// A typeface, which the app measures with and the page has to draw with.
#[wasm_bindgen]
pub fn typeface(is_bold: bool) -> Vec<u8> {
    if is_bold { fathom_roms::BOLD_FONT } else { fathom_roms::TEXT_FONT }.to_vec()
}

/// The app of one tab.
#[wasm_bindgen]
pub struct Tab {
    app: App,
    browser: Arc<Browser>,
    mirror: Mirror,
    view: View,
    /// Those that have been added, and not opened yet.
    files: Vec<FileAtHand>,
}

#[wasm_bindgen]
impl Tab {
    /// Opens on the shelf. `view` is JSON, as for [`resize`](Self::resize).
    #[wasm_bindgen(constructor)]
    pub fn new(view: &str) -> Result<Self, JsError> {
        let browser = Arc::new(Browser::default());
        let (shelf, _) = with_images(&fathom_cartridges::shelf(), &files::stored_cartridges());
        let app = App::new(browser.clone(), Launch { shelf, ..Launch::default() })?;
        let view = serde_json::from_str(view)?;
        Ok(Self { app, browser, mirror: Mirror::default(), view, files: Vec::new() })
    }

    /// Takes the room that the page has, as JSON.
    pub fn resize(&mut self, view: &str) -> Result<(), JsError> {
        self.view = serde_json::from_str(view)?;
        Ok(())
    }

    /// Takes a gesture, as JSON. One that makes no sense is dropped.
    pub fn gesture(&mut self, gesture: &str) {
        if let Ok(gesture) = serde_json::from_str::<Gesture>(gesture) {
            gesture.give_to(&mut self.app);
        }
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self) {
        self.app.tick();
    }

    /// Works on pictures and GIFs for a part of a frame.
    pub fn do_chores(&self) {
        self.browser.chores.work();
    }

    /// What the page has yet to be told, as JSON.
    pub fn update(&mut self) -> Option<String> {
        serde_json::to_string(&self.mirror.update(&mut self.app, self.view)?).ok()
    }

    /// Takes the actions that [`think`] has found for the question of a number.
    pub fn take_answer(&self, number: u32, actions: String) {
        self.browser.take_answer(number, actions);
    }

    /// Adds a file to those that are about to be opened together. `text` is what the browser makes
    /// of its bytes.
    pub fn add_file(&mut self, name: String, bytes: &[u8], text: &str) {
        let mut file = FileAtHand { name, bytes: text.as_bytes().into() };
        if holds_images(&file) {
            file.bytes = bytes.into();
        }
        self.files.push(file);
    }

    /// Opens those.
    pub fn open_files(&mut self) {
        self.app.open_files(&std::mem::take(&mut self.files));
    }

    /// Goes to the cartridge that an address names.
    pub fn go_to(&mut self, cartridge: &str) {
        self.app.go_to(cartridge, device::last_played().as_deref().map(Path::new));
    }

    /// Goes back a page.
    pub fn go_back(&mut self) {
        self.app.go_back();
    }

    /// Saves at once, since the tab may be about to be closed.
    pub fn keep(&mut self) {
        self.app.keep();
    }
}
