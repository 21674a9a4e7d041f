//! The callers whose code has not been looked at yet. They are sent nothing of the game.
//!
//! After a wrong code, no other is looked at for a while, so that guessing is slow. Callers queue
//! meanwhile, and each computer takes its turn, so that one cannot keep the others out.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::Duration;

use super::message_stream::MessageStream;
use super::protocol::{FromHost, Hello};
use super::secrets::is_same_secret;

/// Past this many, the caller who has kept silent longest is sent away.
const MOST_SILENT: usize = 32;
const MOST_QUEUED: usize = 96;
pub const TIME_TO_SPEAK: Duration = Duration::from_secs(5);
const PENALTY: Duration = Duration::from_millis(500);

/// Times are the platform's.
#[derive(Default)]
pub(super) struct Callers {
    silent: VecDeque<Silent>,
    queue: VecDeque<Queued>,
    next_look: Duration,
}

struct Silent {
    stream: MessageStream,
    from: IpAddr,
    came_at: Duration,
}

struct Queued {
    stream: MessageStream,
    from: IpAddr,
    hello: Hello,
}

impl Callers {
    pub fn add(&mut self, stream: MessageStream, from: IpAddr, now: Duration) {
        if self.silent.len() == MOST_SILENT {
            self.silent.pop_front();
        }
        self.silent.push_back(Silent { stream, from, came_at: now });
    }

    /// Those who have given the right code. Returning guests, whose tickets are known, skip the
    /// queue, so wrong guesses cannot lock them out.
    pub fn admit(
        &mut self,
        code: &str,
        now: Duration,
        is_known: impl Fn(&str) -> bool,
    ) -> Vec<(MessageStream, Hello)> {
        let is_right = |caller: &Queued| is_same_secret(code, caller.hello.code.trim());
        let mut admitted = Vec::new();
        for caller in self.hear_hellos(now) {
            if is_known(&caller.hello.ticket) && is_right(&caller) {
                admitted.push((caller.stream, caller.hello));
            } else {
                self.queue.push_back(caller);
            }
        }
        // One that has hung up would learn nothing from an answer, so it need hold nobody up.
        self.queue.retain(|caller| !caller.stream.is_closed());
        while now >= self.next_look
            && let Some(caller) = self.queue.pop_front()
        {
            if is_right(&caller) {
                admitted.push((caller.stream, caller.hello));
            } else {
                self.next_look = now + PENALTY;
                self.queue.make_contiguous().sort_by_key(|other| other.from == caller.from);
            }
        }
        self.keep_the_queue();
        admitted
    }

    fn hear_hellos(&mut self, now: Duration) -> Vec<Queued> {
        let mut spoken = Vec::new();
        for mut caller in std::mem::take(&mut self.silent) {
            match caller.stream.receive() {
                Ok(Some(hello)) => {
                    spoken.push(Queued { stream: caller.stream, from: caller.from, hello });
                }
                Ok(None) if now < caller.came_at + TIME_TO_SPEAK => {
                    self.silent.push_back(caller);
                }
                _ => {}
            }
        }
        spoken
    }

    /// Turns away the latest caller of whichever computer has the most, while there are too many,
    /// and tells the rest that they are still in the queue.
    fn keep_the_queue(&mut self) {
        while self.queue.len() > MOST_QUEUED {
            let crowd = |place: &usize| {
                self.queue.iter().filter(|other| other.from == self.queue[*place].from).count()
            };
            let place = (0..self.queue.len()).max_by_key(crowd).unwrap_or_default();
            if let Some(mut caller) = self.queue.remove(place) {
                caller.say_busy(false);
            }
        }
        for caller in self.queue.iter_mut().filter(|caller| caller.stream.owes_a_heartbeat()) {
            caller.say_busy(true);
        }
    }
}

impl Queued {
    fn say_busy(&mut self, is_queued: bool) {
        if self.hello.waits {
            self.stream.send(&FromHost::Busy { is_queued }).ok();
        }
    }
}
