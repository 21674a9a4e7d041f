//! Where a TMS1100's branches really go.
//!
//! A branch holds only a step within a page. The page comes from the page buffer, which an earlier
//! `LDP` has loaded, and the chapter from the chapter buffer, which `COMC` turns over. So the only
//! way to know a target is to follow every path that leads to the branch.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::opcodes::{CHAPTER, PAGE, next_in_page, reversed, step_of};
use super::{Chip, Image};

/// Real programs have a few thousand. The search gives up after this many.
const MOST_COURSES: usize = 200_000;
const RETN: u8 = 0x0f;
const COMC: u8 = 0x0b;

/// What is known of one `BR` or `CALL`.
#[derive(Clone, Debug, Default)]
pub struct Branch {
    /// The addresses that it goes to, on one path or another.
    pub targets: BTreeSet<usize>,
    /// Whether any path comes to it inside a call.
    pub is_in_a_call: bool,
}

/// What a source says of its program.
pub struct Intent {
    /// The addresses that hold instructions.
    pub code: BTreeSet<usize>,
    /// The target that each branch names.
    pub aims: BTreeMap<usize, usize>,
}

/// All that decides where the processor goes from here.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Course {
    address: usize,
    page_buffer: usize,
    chapter_buffer: usize,
    /// The address after the call in hand. Only its step and chapter are kept by the processor.
    returns_to: Option<usize>,
    /// Whether the last instruction was a test, so that a branch may not be taken.
    follows_a_test: bool,
}

/// Every branch of a TMS1100 image, by its address. Code that no path from reset comes to is taken
/// to be entered with its own page in the buffer.
///
/// With an intent, a path carries on as its author meant it to, so one mistake is seen only once.
pub fn branches(image: &Image, intent: Option<&Intent>) -> BTreeMap<usize, Branch> {
    let mut search = Search {
        image,
        intent,
        branches: BTreeMap::new(),
        seen: HashSet::new(),
        settled: BTreeSet::new(),
    };
    if image.chip == Chip::Tms1100 {
        for address in [image.chip.first_address()].into_iter().chain(0..image.chip.rom_size()) {
            search.follow_from(address);
        }
    }
    search.branches
}

struct Search<'a> {
    image: &'a Image,
    intent: Option<&'a Intent>,
    branches: BTreeMap<usize, Branch>,
    seen: HashSet<Course>,
    /// The addresses that an earlier start has led to. A later start adds nothing to them.
    settled: BTreeSet<usize>,
}

impl Search<'_> {
    fn follow_from(&mut self, address: usize) {
        let mut reached = Vec::new();
        let mut waiting = vec![Course {
            address,
            page_buffer: address % CHAPTER / PAGE,
            chapter_buffer: address / CHAPTER,
            returns_to: None,
            follows_a_test: false,
        }];
        while let Some(course) = waiting.pop() {
            let is_code = self.intent.is_none_or(|intent| intent.code.contains(&course.address));
            // A subroutine is gone through again for each caller, to come back from it.
            let is_old = self.settled.contains(&course.address) && course.returns_to.is_none();
            if is_code && !is_old && self.seen.len() < MOST_COURSES && self.seen.insert(course) {
                reached.push(course.address);
                waiting.extend(self.after(course).into_iter().flatten());
            }
        }
        self.settled.extend(reached);
    }

    /// The courses that one instruction can lead to.
    fn after(&mut self, course: Course) -> [Option<Course>; 2] {
        let opcode = self.image.byte_at(course.address);
        let mut next = Course {
            address: next_in_page(course.address),
            follows_a_test: is_a_test(opcode),
            ..course
        };
        match opcode {
            0x80.. => {
                let taken = self.branch(course, next, opcode);
                return [Some(taken), course.follows_a_test.then_some(next)];
            }
            RETN => {
                let back = next.returns_to.take().unwrap_or(next.address);
                next.address = back / CHAPTER * CHAPTER + course.page_buffer * PAGE + back % PAGE;
            }
            COMC => next.chapter_buffer ^= 1,
            0x10..=0x1f => next.page_buffer = reversed(opcode, 4).into(),
            _ => {}
        }
        [Some(next), None]
    }

    /// Notes a branch that is taken, and returns the course from its target on.
    fn branch(&mut self, course: Course, not_taken: Course, opcode: u8) -> Course {
        let own_page = course.address % CHAPTER / PAGE;
        let is_in_a_call = course.returns_to.is_some();
        let page = if is_in_a_call { own_page } else { course.page_buffer };
        let target = course.chapter_buffer * CHAPTER + page * PAGE + usize::from(step_of(opcode));
        if !self.settled.contains(&course.address) {
            let branch = self.branches.entry(course.address).or_default();
            branch.targets.insert(target);
            branch.is_in_a_call |= is_in_a_call;
        }

        let aim = self.intent.and_then(|intent| intent.aims.get(&course.address));
        let address = aim.copied().unwrap_or(target);
        let taken = Course { address, chapter_buffer: address / CHAPTER, ..not_taken };
        match (opcode >= 0xc0, is_in_a_call) {
            (false, false) => Course { page_buffer: address % CHAPTER / PAGE, ..taken },
            (false, true) => taken,
            (true, false) => {
                Course { page_buffer: own_page, returns_to: Some(not_taken.address), ..taken }
            }
            (true, true) if self.intent.is_some() => not_taken,
            (true, true) => Course { page_buffer: own_page, ..taken },
        }
    }
}

/// Whether an instruction can leave the status false.
fn is_a_test(opcode: u8) -> bool {
    matches!(opcode, 0..=2 | 4..=7 | 0x0e | 0x24 | 0x25 | 0x38..=0x3f | 0x50..=0x5f | 0x70..=0x7e)
}
