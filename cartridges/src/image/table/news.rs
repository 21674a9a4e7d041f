//! What the table has to tell: errors, why the program has halted, and what it will do next.

use fathom_kit::table::News;

use super::Workbench;
use crate::image::Chip;
use crate::image::debugger::{Cause, Page, Wire};
use crate::image::opcodes::{CHAPTER, PAGE};
use crate::image::place::Place;

impl Workbench<'_> {
    /// The most pressing piece comes last, since a small table shows only the last.
    pub(super) fn news(&self) -> Vec<News> {
        let mut news = Vec::new();
        if self.debugger.page() == Page::Play {
            news.extend(self.on_the_output_table());
            let warnings =
                if self.program.has_source { self.program.listing().warnings.len() } else { 0 };
            if warnings > 0 {
                news.push(News::bad(format!("The source has {}.", counted(warnings, "warning"))));
            }
        } else if self.debugger.is_halted {
            news.extend(self.debugger.cause.map(|cause| self.on_the_cause(cause)));
            news.push(self.on_the_next_instruction());
        }
        if !self.paper.errors.is_empty() {
            let errors = counted(self.paper.errors.len(), "error");
            news.push(News::bad(format!(
                "The source now has {errors}. The last good build goes on."
            )));
        }
        news
    }

    fn on_the_output_table(&self) -> Option<News> {
        let table = self.program.found_table()?;
        Some(News::plain(if Wire::StraightOutputs.is_on(self.console) == (table == 1) {
            format!(
                "Fathom has found output table {table}, from the way that the program scans the LCD."
            )
        } else {
            format!("The way that the program scans the LCD points to output table {table}.")
        }))
    }

    fn on_the_cause(&self, cause: Cause) -> News {
        let Cause::Watchpoint { access, address, before } = cause else {
            return News::plain("It has come to a breakpoint.");
        };
        let place = access.place.title();
        let culprit = self.address_in_words(address);
        News::plain(if access.is_write {
            let now = self.console.get(access.place);
            format!("{culprit} has written {place}, which was ${before:X} and is ${now:X}.")
        } else {
            format!("{culprit} has read {place}.")
        })
    }

    fn on_the_next_instruction(&self) -> News {
        let address = self.console.address();
        let instruction = self.console.instruction();
        let listing = self.program.listing();
        let words = instruction.text(|target| listing.name_of(target));
        let next = format!("Next, at {}: {words:.40}.", self.address_in_words(address));
        let Some(target) = instruction.target.filter(|_| self.chip() == Chip::Tms1100) else {
            return News::plain(next);
        };
        if Place::named("s", self.chip()).is_some_and(|status| self.console.get(status) == 0) {
            return News::plain(format!("{next} It will not be taken."));
        }

        let line = listing.line_at(address).map(|line| &listing.lines[line]);
        let Some(aim) = line.and_then(|line| line.aim).filter(|&aim| aim != target) else {
            return News::plain(format!("{next} It goes to page {}.", target / PAGE));
        };
        let why = if aim / CHAPTER != target / CHAPTER {
            "A COMC is missing"
        } else if self.console.call_depth() > 0 {
            "Inside a call the page cannot change"
        } else {
            "An LDP is missing"
        };
        News::bad(format!(
            "This branch goes to ${target:03X} in page {}, and not to {:.24} in page {}. {why}.",
            target / PAGE,
            listing.name_of(aim),
            aim / PAGE
        ))
    }

    /// Such as `$042 (LOOP+2)`.
    fn address_in_words(&self, address: usize) -> String {
        let label = self.program.listing().label_before(self.chip(), address);
        match label.filter(|_| self.program.has_source) {
            Some((label, 0)) => format!("${address:03X} ({label:.24})"),
            Some((label, after)) => format!("${address:03X} ({label:.24}+{after})"),
            None => format!("${address:03X}"),
        }
    }
}

pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
