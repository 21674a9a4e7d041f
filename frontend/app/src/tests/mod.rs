//! The whole app on a fake platform, driven as a shell drives it.

mod absences;
mod careers;
mod coaching;
mod exports;
mod failures;
mod gamepads;
mod going_back;
mod images;
mod keeping;
mod layout;
mod lessons;
mod linking;
mod monkey;
mod opening;
mod pages;
mod party;
mod phones;
mod playing;
mod resting;
mod rooms;
mod tables;
mod taking_over;
mod user;
mod whole_games;

const UNFINISHED: &str = "home/saves/sea-duel.unfinished-1.save";
const SECOND_UNFINISHED: &str = "home/saves/sea-duel.unfinished-2.save";
const QUICK_SAVE: &str = "home/saves/sea-duel.quick.save";
const SETTINGS: &str = "home/settings.toml";
const RESULTS: &str = "home/results.txt";
const PROGRESS: &str = "home/progress.txt";
