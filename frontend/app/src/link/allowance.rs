//! How many of a peer's messages are heard each tick. The rest wait.

/// Twice what a stylus sends.
const MESSAGES_A_TICK: i32 = 2;
/// For when a delayed line catches up.
const BURST: i32 = 120;

/// The messages that a peer may still send. It can run into debt.
pub struct Allowance(i32);

impl Default for Allowance {
    fn default() -> Self {
        Self(BURST)
    }
}

impl Allowance {
    pub fn tick(&mut self) {
        self.0 = BURST.min(self.0 + MESSAGES_A_TICK);
    }

    pub fn is_spent(&self) -> bool {
        self.0 <= 0
    }

    pub fn spend(&mut self, messages: i32) {
        self.0 -= messages;
    }
}
