//! One copy of the hardware.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::sheet::Paper;
use crate::{Input, Keypad, Lcd, LedPanel, Pen, Piezo, Sheet};

/// The hardware in one holder's hands. A window passes one round; linked play has several.
#[derive(Clone, Debug)]
pub struct Handset {
    /// The display.
    pub lcd: Lcd,
    /// The digits and compass lamps.
    pub led: LedPanel,
    /// The sounder.
    pub piezo: Piezo,
    keypad: Keypad,
    knob: u8,
    inputs: Vec<Input>,
    /// Built when someone looks, so headless runs never pay for it.
    pub(crate) sheet: OnceLock<Arc<Sheet>>,
    pub(crate) fitted_sheet: FittedSheet,
    /// How often the sheet has changed.
    pub(crate) sheet_changes: u64,
}

/// The sheet that was last drawn for a paper. A copy of the handset does without it.
#[derive(Debug, Default)]
pub(crate) struct FittedSheet(Mutex<Option<(Paper, Arc<Sheet>)>>);

impl Clone for FittedSheet {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl FittedSheet {
    pub fn get(&self, paper: &Paper, draw: impl FnOnce() -> Sheet) -> Arc<Sheet> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(known, _)| known != paper);
        Arc::clone(&kept.get_or_insert_with(|| (paper.clone(), Arc::new(draw()))).1)
    }
}

impl Handset {
    pub(crate) fn new() -> Self {
        Self {
            lcd: Lcd::default(),
            led: LedPanel::default(),
            piezo: Piezo::default(),
            keypad: Keypad::default(),
            knob: 128,
            inputs: Vec::new(),
            sheet: OnceLock::new(),
            fitted_sheet: FittedSheet::default(),
            sheet_changes: 0,
        }
    }

    /// The keys.
    pub fn keypad(&self) -> &Keypad {
        &self.keypad
    }

    /// The knob's position; 128 is the centre.
    pub fn knob(&self) -> u8 {
        self.knob
    }

    /// Takes the input that has arrived since the last tick, oldest first.
    pub fn take_inputs(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.inputs)
    }

    /// Says that [`Cartridge::sheet`](crate::Cartridge::sheet) would now draw something else.
    pub fn sheet_changed(&mut self) {
        self.sheet_changes += 1;
        self.sheet.take();
        self.fitted_sheet = FittedSheet::default();
    }

    pub(crate) fn receive(&mut self, mut input: Input) {
        let is_news = match &mut input {
            Input::Press(key) => self.keypad.set(*key, true),
            Input::Release(key) => self.keypad.set(*key, false),
            Input::Knob(position) => std::mem::replace(&mut self.knob, *position) != *position,
            Input::Pen(Pen { x, y, .. }) => {
                [*x, *y] = [*x, *y].map(|value| value.clamp(-Pen::REACH, Pen::REACH));
                true
            }
            Input::Click(_) => true,
        };
        if is_news {
            self.inputs.push(input);
        }
    }

    pub(crate) fn finish_tick(&mut self) {
        self.inputs.clear();
        self.lcd.tick();
        self.piezo.tick();
        self.keypad.tick();
    }

    /// A game that is taken up again starts in silence.
    pub(crate) fn resume(&mut self, knob: u8) {
        self.knob = knob;
        self.piezo = Piezo::default();
        self.lcd.settle();
        self.sheet_changed();
    }

    /// Fingers and the knob stay where they are, and the crystal fades in its own time.
    pub(crate) fn power_off(&mut self) {
        self.lcd.show(crate::Picture::BLANK);
        (self.led, self.piezo) = Default::default();
        self.inputs.clear();
        self.sheet_changed();
    }
}
