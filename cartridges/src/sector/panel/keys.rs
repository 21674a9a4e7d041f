//! The thirteen controls, and CHART.

use fathom_machine::Key;

pub const NEXT: Key = Key::K1;
pub const RECALL: Key = Key::K2;
pub const MOVE: Key = Key::K3;
pub const LEFT: Key = Key::K4;
pub const FASTER: Key = Key::K5;
pub const RIGHT: Key = Key::K6;
pub const AIM: Key = Key::K7;
pub const SLOWER: Key = Key::K8;
pub const FIRE: Key = Key::K9;
pub const RANGE: Key = Key::K10;
pub const CHART: Key = Key::K11;
pub const TEACH: Key = Key::K12;
pub const EVASIVE: Key = Key::P1;
pub const FINDER: Key = Key::P2;
