//! The page that shows for how much of the time each pixel is driven, and so why one is faint.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use fathom_kit::palette::{AMBER, BODY, CARD, INK, NOTE, RULE};
use fathom_kit::table::{Board, News, Part, label};
use fathom_kit::{column, row, text};
use fathom_machine::sheet::{Area, Paint, Pane};

use super::Workbench;
use super::news::counted;
use crate::image::Console;

/// The drive is averaged over this part of a second.
const PARTS_OF_A_SECOND: u64 = 4;
/// A pixel that is driven for this many percent of the time is fully dark.
const FULL: f32 = 3.0;
const MOST_PAIRS: usize = 20;

pub struct Drive {
    /// Each pair of words that has been held, the rows above the columns, with its percentage of
    /// the time. The longest comes first.
    pairs: Vec<(u32, f32)>,
}

impl Drive {
    pub fn of(bench: &Workbench) -> Self {
        let present = bench.console;
        let mut changes: Vec<(u64, u32)> = Vec::new();
        bench.debugger.past.replay(present, present.board.hertz / PARTS_OF_A_SECOND, |console| {
            if changes.last().is_none_or(|last| last.1 != console.board.driver.held) {
                changes.push((console.board.now, console.board.driver.held));
            }
        });
        let mut clocks: BTreeMap<u32, u64> = BTreeMap::new();
        changes.push((present.board.now, 0));
        for pair in whole_scans(&changes).windows(2) {
            *clocks.entry(pair[0].1).or_default() += pair[1].0 - pair[0].0;
        }
        let total = clocks.values().sum::<u64>() as f32;
        let mut clocks: Vec<(u32, u64)> = clocks.into_iter().collect();
        clocks.sort_by_key(|&(_, clocks)| Reverse(clocks));
        let in_percent = |(words, clocks): (u32, u64)| (words, 100.0 * clocks as f32 / total);
        Self { pairs: clocks.into_iter().map(in_percent).collect() }
    }

    /// The percentages of the pairs that drive a pixel.
    fn shares(&self, (x, y): (u8, u8)) -> Vec<f32> {
        let wanted = (0x8000_0000 >> y) | (0x8000 >> x);
        self.pairs.iter().filter(|pair| pair.0 & wanted == wanted).map(|pair| pair.1).collect()
    }

    fn percent(&self, pixel: (u8, u8)) -> f32 {
        self.shares(pixel).iter().sum()
    }

    pub fn news(&self) -> News {
        let faint: Vec<(u8, u8)> = pixels()
            .filter(|&pixel| (f32::MIN_POSITIVE..FULL).contains(&self.percent(pixel)))
            .collect();
        let faintest = faint.iter().min_by(|a, b| self.percent(**a).total_cmp(&self.percent(**b)));
        match faintest {
            Some(&pixel) => News::bad(format!(
                "Too faint: {}. The one at {}, {} is driven {:.1}% of the time, and needs {FULL}%.",
                counted(faint.len(), "pixel"),
                pixel.0,
                pixel.1,
                self.percent(pixel)
            )),
            None => News::plain(format!(
                "No pixel is faint. Each number is a percentage of the time, and {FULL} is fully dark."
            )),
        }
    }

    pub fn board(self) -> Board<'static> {
        Board::new("drive", Area::new(-0.5, -0.5, 16.0, 16.0), move |pane| {
            for pixel in pixels() {
                self.draw_pixel(pane, pixel);
            }
        })
    }

    fn draw_pixel(&self, pane: &mut Pane, pixel: (u8, u8)) {
        let (x, y) = pixel;
        let middle = (f32::from(x), f32::from(y));
        let percent = self.percent(pixel);
        let pairs = counted(self.shares(pixel).len(), "pair");
        let driven = format!("is driven {percent:.1}% of the time, by {pairs} of words");
        let (ground, ink, verdict) = if percent >= FULL {
            (INK, CARD, format!("{driven}. That is fully dark"))
        } else if percent > 0.0 {
            (AMBER, INK, format!("{driven}. That is faint, since fully dark takes {FULL}%"))
        } else {
            (RULE.alpha(90), INK, "is clear: its row and its column are never on together".into())
        };
        pane.rectangle(Area::around(middle, 0.94, 0.94), 2.0, Paint::fill(ground));
        if percent > 0.0 {
            let digits = format!("{percent:.*}", usize::from(percent < FULL));
            label(pane, middle, &digits, NOTE.coloured(ink).centred(), 0.94);
        }
        pane.hover(Area::around(middle, 1.0, 1.0), format!("Pixel {x}, {y} {verdict}."));
    }

    pub fn sections(&self, console: &Console) -> [(String, Part); 2] {
        let line = |cells: [String; 3], style| row(cells.map(|words| text(words, style).grow()));
        let mut lines = vec![line(["Rows", "Columns", "Time"].map(Into::into), NOTE)];
        for &(words, percent) in self.pairs.iter().take(MOST_PAIRS) {
            let [rows, columns] = [words >> 16, words & 0xffff].map(|word| format!("{word:04X}"));
            lines.push(line([rows, columns, format!("{percent:.1}%")], BODY));
        }
        let (latches, index) = console.board.driver.latches();
        let driver = format!(
            "It holds {:08X}. Its latches have {latches:08X}, and number {index} is next.",
            console.board.driver.held
        );
        [
            ("The driver".into(), text(driver, BODY)),
            ("The last quarter second".into(), column(lines)),
        ]
    }
}

fn pixels() -> impl Iterator<Item = (u8, u8)> {
    (0..16).flat_map(|y| (0..16).map(move |x| (x, y)))
}

/// The changes from one holding of some words to a later one, so that no scan is counted in part.
/// The last entry is the present. If such scans fill less than half of the time, it is all kept.
fn whole_scans(changes: &[(u64, u32)]) -> &[(u64, u32)] {
    let span = |changes: &[(u64, u32)]| changes[changes.len() - 1].0 - changes[0].0;
    let [earlier @ .., last, _present] = changes else { return changes };
    let first = earlier.iter().skip(1).position(|change| change.1 == last.1);
    let scans = first.map(|first| &changes[first + 1..changes.len() - 1]);
    scans.filter(|scans| 2 * span(scans) >= span(changes)).unwrap_or(changes)
}
