//! An outside program in a seat: a line of JSON in, a line of actions out.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use fathom_machine::{Dice, Match, Outcome, Request, Viewer};

use crate::process_group::Group;

const LONGEST_ANSWER: u64 = 8 << 10;
/// Legal moves can go round in circles for ever, as a ship that only ever turns does.
const MOST_RETURNS: u32 = 500;
/// The time that it gets to leave by itself, once its input has been closed.
const PARTING: Duration = Duration::from_millis(200);

/// A running bot. Dropping it ends the process, and all that it has started.
pub struct Program {
    child: Child,
    _group: Group,
    /// Written and read on threads, so that a bot that does neither cannot block its caller.
    questions: Option<Sender<String>>,
    answers: Receiver<Result<String, String>>,
    patience: Duration,
    asked_at: Instant,
    /// How often it has been shown each view, by checksum.
    returns: HashMap<u32, u32>,
    is_circling: bool,
}

impl Program {
    /// Runs a command through the shell. Each answer must come within `patience`. Errors here and
    /// below are the reasons for a forfeit.
    pub fn start(command: &str, patience: Duration) -> Result<Self, String> {
        let (group, mut child) =
            Group::spawn(command).map_err(|cause| format!("it could not be started: {cause}"))?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).ok_or("it has no pipes")?;
        let ((questions, unasked), (answer, answers)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(1));
        std::thread::spawn(move || {
            unasked.into_iter().try_for_each(|line| input.write_all(line.as_bytes()))
        });
        std::thread::spawn(move || {
            let mut output = BufReader::new(output);
            std::iter::from_fn(|| read_answer(&mut output)).try_for_each(|line| answer.send(line))
        });
        Ok(Self {
            child,
            _group: group,
            questions: Some(questions),
            answers,
            patience,
            asked_at: Instant::now(),
            returns: HashMap::new(),
            is_circling: false,
        })
    }

    /// Tells it what a seat knows. The request's own seed would give the match's away, so the bot
    /// gets a roll of its dice.
    pub fn ask(&mut self, cartridge: &str, game: &dyn Match, request: &Request) {
        let ((view, legal), seat) =
            (game.briefing(request), &game.options().seating().seats[request.seat.0]);
        let returns = self.returns.entry(crc32fast::hash(view.to_string().as_bytes())).or_default();
        *returns += 1;
        self.is_circling = *returns > MOST_RETURNS;
        let question = serde_json::json!({
            "cartridge": cartridge,
            "seat": seat.name,
            "side": seat.side,
            "view": view,
            "legal": legal,
            "dice": Dice::new(request.seed).word() >> 32,
        });
        self.questions.as_ref().map(|questions| questions.send(format!("{question}\n")));
        self.asked_at = Instant::now();
    }

    /// Its answer, or `None` if that does not come within `wait` and it still has time.
    pub fn answer(&mut self, wait: Duration) -> Result<Option<String>, String> {
        if self.is_circling {
            return Err(format!("it came back to the same position {MOST_RETURNS} times"));
        }
        let is_late = self.asked_at.elapsed() > self.patience;
        match self.answers.recv_timeout(wait) {
            Ok(answer) => answer.map(Some),
            Err(RecvTimeoutError::Timeout) if is_late => {
                Err(format!("it gave no answer in {} s", self.patience.as_secs_f32()))
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(match self.exit_within(PARTING) {
                Some(status) => format!("it ended without an answer ({status})"),
                None => "it closed its output".into(),
            }),
        }
    }

    /// Tells it how the game has ended for a side, and gives it as long to leave as it has for an
    /// answer, unless `is_interrupted` says so first.
    pub fn tell_result(
        mut self,
        cartridge: &str,
        game: &dyn Match,
        side: usize,
        outcome: Outcome,
        is_interrupted: fn() -> bool,
    ) {
        let result = match outcome {
            Outcome::Won(winner) if winner == side => "won",
            Outcome::Won(_) => "lost",
            _ => "drawn",
        };
        let seat = game.options().seating().iter().find(|(_, seat)| seat.side == side);
        let view = game.view(seat.map_or(Viewer::Public, |(seat, _)| Viewer::Seat(seat)));
        let news = serde_json::json!({"cartridge": cartridge, "side": side, "result": result, "view": view});
        self.questions.take().map(|questions| questions.send(format!("{news}\n")));
        let told_at = Instant::now();
        while told_at.elapsed() < self.patience
            && !is_interrupted()
            && self.exit_within(PARTING).is_none()
        {}
    }

    fn exit_within(&mut self, time: Duration) -> Option<std::process::ExitStatus> {
        let started = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if started.elapsed() < time => {
                    std::thread::sleep(Duration::from_millis(1));
                }
                status => return status.ok()?,
            }
        }
    }
}

/// A JSON string is as good as its bare text. Blank lines are passed over.
fn read_answer(output: &mut impl BufRead) -> Option<Result<String, String>> {
    let (mut output, mut line) = (output.take(LONGEST_ANSWER), Vec::new());
    while line.trim_ascii().is_empty() && output.limit() > 0 {
        output.read_until(b'\n', &mut line).ok().filter(|&count| count > 0)?;
    }
    if output.limit() == 0 {
        return Some(Err(format!("its answer was over {} kB long", LONGEST_ANSWER >> 10)));
    }
    let text =
        String::from_utf8_lossy(&line).replace(|c: char| c.is_control() || c == '\u{feff}', " ");
    Some(Ok(text.trim().trim_matches('"').into()))
}

impl Drop for Program {
    fn drop(&mut self) {
        self.questions = None;
        self.exit_within(PARTING);
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
