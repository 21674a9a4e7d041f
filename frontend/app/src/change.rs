//! The difference between two moments of one handset, which is far smaller than either.

use std::sync::Arc;

use fathom_machine::sheet::{Mark, Pane, Point, Region};
use fathom_machine::{Key, LedPanel, Outputs, Picture, Sheet, Sound};
use serde::{Deserialize, Serialize};

/// The parts that are not as they were.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Change {
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Picture>,
    #[serde(skip_serializing_if = "Option::is_none")]
    darkness: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    led: Option<LedPanel>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sound: Option<Sound>,
    #[serde(skip_serializing_if = "Option::is_none")]
    is_hit: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    keys_down: Option<Vec<Key>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    knob: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<SheetChange>,
    #[serde(skip_serializing_if = "Option::is_none")]
    is_ready: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    is_over: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SheetChange {
    prompt: String,
    highlights: Vec<Key>,
    panes: Vec<PaneChange>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    news: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    size: Option<Point>,
}

/// Against the pane that stood in the same place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PaneChange {
    /// Without its marks and regions.
    bare: Pane,
    marks: Splice<Mark>,
    regions: Splice<Region>,
}

/// A list that keeps some items at each end, with others between.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Splice<T> {
    front: usize,
    middle: Vec<T>,
    back: usize,
}

fn if_changed<T: PartialEq + Clone>(old: &T, new: &T) -> Option<T> {
    (old != new).then(|| new.clone())
}

impl Change {
    /// `None` if they are the same.
    pub fn between(old: &Outputs, new: &Outputs) -> Option<Self> {
        let is_same_sheet = Arc::ptr_eq(&old.sheet, &new.sheet) || old.sheet == new.sheet;
        let change = Self {
            picture: if_changed(&old.picture, &new.picture),
            darkness: if_changed(&old.darkness, &new.darkness).map(Vec::from),
            led: if_changed(&old.led, &new.led),
            sound: if_changed(&old.sound, &new.sound),
            is_hit: if_changed(&old.is_hit, &new.is_hit),
            keys_down: if_changed(&old.keys_down, &new.keys_down),
            knob: if_changed(&old.knob, &new.knob),
            sheet: (!is_same_sheet).then(|| SheetChange::between(&old.sheet, &new.sheet)),
            is_ready: if_changed(&old.is_ready, &new.is_ready),
            is_over: if_changed(&old.is_over, &new.is_over),
        };
        (change != Self::default()).then_some(change)
    }

    pub fn apply(self, outputs: &mut Outputs) {
        fn put<T>(part: &mut T, new: Option<T>) {
            if let Some(new) = new {
                *part = new;
            }
        }
        put(&mut outputs.picture, self.picture);
        put(&mut outputs.darkness, self.darkness.and_then(|pixels| pixels.try_into().ok()));
        put(&mut outputs.led, self.led);
        put(&mut outputs.sound, self.sound);
        put(&mut outputs.is_hit, self.is_hit);
        put(&mut outputs.keys_down, self.keys_down);
        put(&mut outputs.knob, self.knob);
        put(&mut outputs.is_ready, self.is_ready);
        put(&mut outputs.is_over, self.is_over);
        if let Some(change) = self.sheet {
            outputs.sheet = Arc::new(change.applied_to(&outputs.sheet));
        }
    }
}

fn contents(sheet: &Sheet, place: usize) -> (&[Mark], &[Region]) {
    sheet.panes.get(place).map_or((&[], &[]), |pane| (&pane.marks, &pane.regions))
}

impl SheetChange {
    fn between(old: &Sheet, new: &Sheet) -> Self {
        let pane = |(place, pane): (usize, &Pane)| {
            let mut bare = Pane::scaled(&pane.name, pane.origin, pane.scale);
            let (marks, regions) = contents(old, place);
            bare.writable = pane.writable;
            bare.window = pane.window;
            bare.ruler.clone_from(&pane.ruler);
            PaneChange {
                bare,
                marks: Splice::between(marks, &pane.marks),
                regions: Splice::between(regions, &pane.regions),
            }
        };
        let panes = new.panes.iter().enumerate().map(pane).collect();
        Self {
            prompt: new.prompt.clone(),
            highlights: new.highlights.clone(),
            panes,
            news: new.news.clone(),
            size: new.size,
        }
    }

    fn applied_to(self, old: &Sheet) -> Sheet {
        let pane = |(place, change): (usize, PaneChange)| {
            let mut pane = change.bare;
            let (marks, regions) = contents(old, place);
            pane.marks = change.marks.applied_to(marks);
            pane.regions = change.regions.applied_to(regions);
            pane
        };
        let mut sheet = Sheet::new(self.prompt);
        sheet.highlights = self.highlights;
        sheet.news = self.news;
        sheet.size = self.size;
        sheet.panes = self.panes.into_iter().enumerate().map(pane).collect();
        sheet
    }
}

impl<T: PartialEq + Clone> Splice<T> {
    fn between(old: &[T], new: &[T]) -> Self {
        let front = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let back = old[front..]
            .iter()
            .rev()
            .zip(new[front..].iter().rev())
            .take_while(|(a, b)| a == b)
            .count();
        Self { front, middle: new[front..new.len() - back].to_vec(), back }
    }

    /// No item is kept twice, whatever the counts say.
    fn applied_to(self, old: &[T]) -> Vec<T> {
        let (front, rest) = old.split_at(self.front.min(old.len()));
        let back = &rest[rest.len().saturating_sub(self.back)..];
        front.iter().cloned().chain(self.middle).chain(back.iter().cloned()).collect()
    }
}

#[cfg(test)]
mod tests {
    use fathom_tools::{Step, Tape};

    use super::*;

    #[test]
    fn the_changes_of_every_demo_add_up_to_each_moment_of_it() {
        let shelf = fathom_cartridges::shelf();
        for spec in shelf.cartridges() {
            let mut playback = Tape::from_text("demo", &spec.demo).play(&shelf).unwrap();
            let mut sent = Outputs::default();
            let mut rebuilt = Outputs::default();
            while playback.step().unwrap() != Step::End {
                let now = playback.machine().outputs_on(0, &crate::look::View::default().paper());
                if let Some(change) = Change::between(&sent, &now) {
                    change.apply(&mut rebuilt);
                    assert!(rebuilt == now, "{} at {:?}", spec.name, playback.machine().now());
                }
                sent = now;
            }
            assert!(rebuilt == sent && rebuilt != Outputs::default());
        }
    }
}
