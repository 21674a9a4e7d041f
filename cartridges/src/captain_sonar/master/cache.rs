//! The latest readings of logs.
//!
//! To read a whole log for each decision would be slow, so an earlier reading of the same game is
//! carried on. That changes no result.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::NETWORK;
use super::reading::Reading;
use crate::captain_sonar::rules::View;

/// So many readings are kept: about one for each game that is being played.
const KEPT: usize = 32;

/// The newest comes first.
fn readings() -> MutexGuard<'static, VecDeque<Arc<Reading>>> {
    static READINGS: Mutex<VecDeque<Arc<Reading>>> = Mutex::new(VecDeque::new());
    READINGS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The reading of a game's whole log.
pub fn reading_of(view: &View) -> Arc<Reading> {
    let with_progress = |known: &Arc<Reading>| Some((known.progress_in(view)?, Arc::clone(known)));
    let furthest = readings().iter().filter_map(with_progress).max_by_key(|known| known.0);
    let (heard, earlier) = furthest.unwrap_or_else(|| (0, Arc::new(Reading::new(view))));
    if heard == view.log.len() {
        return earlier;
    }
    let mut reading = Reading::clone(&earlier);
    for &event in &view.log[heard..] {
        reading.hear(&NETWORK, event);
    }
    let reading = Arc::new(reading);

    // The reading just carried on stays, for a seat that is a step behind. Those before it go.
    let mut readings = readings();
    readings.retain(|known| known.progress_in(view).is_none_or(|progress| progress >= heard));
    readings.truncate(KEPT - 1);
    readings.push_front(Arc::clone(&reading));
    reading
}
