//! What the panel keeps in a save. The display comes back on the ship's position, so no depth shows.

use fathom_machine::{FileFault, Ledger};

use super::lesson::Lesson;
use super::{Centre, Page, Plotting, Sight};

const PAGES: [(Page, &str); 3] =
    [(Page::Whole, "whole"), (Page::Close, "close"), (Page::Scores, "scores")];

pub fn write(centre: &Centre, ledger: &mut Ledger) {
    ledger.put("plotting", Plotting::ALL[centre.plotting as usize].1);
    ledger.put("page", PAGES[centre.page as usize].1);
    ledger.put("has-had-a-key", centre.has_had_a_key);
    ledger.put("awaits-range", centre.awaits_range);
    centre.lesson.iter().for_each(|lesson| lesson.save(ledger));
    centre.crayon_box.save(ledger);
}

/// Nobody has a decision to make while the next chase waits for RANGE.
pub fn backdate(ledger: &mut Ledger) {
    ledger.remove("awaits-range");
    ledger.put("awaits-range", false);
    // A game with a past is no longer at its first key.
    ledger.remove("has-had-a-key");
    ledger.put("has-had-a-key", true);
}

pub fn read(saved: &Ledger, sight: Sight) -> Result<Centre, FileFault> {
    let mut centre = Centre {
        plotting: saved.need("plotting")?.one_of(Plotting::ALL)?,
        page: saved.need("page")?.one_of(PAGES)?,
        has_had_a_key: saved.need("has-had-a-key")?.word()?,
        awaits_range: saved.need("awaits-range")?.word()?,
        lesson: Lesson::load(saved, sight.options())?,
        ..Centre::new()
    };
    centre.crayon_box.load(saved)?;
    Ok(centre)
}
