//! What the page does for the app. `page/device.js` and `page/files.js` describe each of these.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    pub fn milliseconds() -> f64;
    #[wasm_bindgen(js_name = secondsSince1970)]
    pub fn seconds_since_1970() -> f64;
    #[wasm_bindgen(js_name = dateInWords)]
    pub fn date_in_words(seconds: u32) -> String;
    #[wasm_bindgen(js_name = randomWord)]
    pub fn random_word() -> u32;
    pub fn report(message: &str);
    #[wasm_bindgen(js_name = notePanic)]
    pub fn note_panic(message: &str);

    #[wasm_bindgen(js_name = askToThink)]
    pub fn ask_to_think(number: u32, question: &str);
    #[wasm_bindgen(js_name = pickFiles)]
    pub fn pick_files();
    pub fn copy(text: &str) -> bool;
    pub fn download(name: &str, bytes: &[u8]);
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    pub fn read(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(catch)]
    pub fn write(path: &str, bytes: &[u8]) -> Result<(), JsValue>;
    pub fn remove(path: &str);
    pub fn paths() -> Vec<String>;
    #[wasm_bindgen(js_name = writtenAt)]
    pub fn written_at(path: &str) -> Option<f64>;
    pub fn claim(path: &str);
    pub fn release(path: &str);
    #[wasm_bindgen(js_name = hasLost)]
    pub fn has_lost(path: &str) -> bool;
    #[wasm_bindgen(js_name = lastPlayed)]
    pub fn last_played() -> Option<String>;
}
