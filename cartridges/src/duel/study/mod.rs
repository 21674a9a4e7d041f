//! What it takes to make a master and to test one. No game needs any of it.

mod exploiter;
mod fitting;
mod gradient;

pub use exploiter::{Exploiter, score_of_exploiter};
pub use fitting::{Course, Progress, Sample, fit};
