//! What a game against the computer has done to the rating, and who to play next.

use fathom_kit::palette::BLUE;
use fathom_machine::sheet::Coaching;
use fathom_machine::{CartridgeSpec, Player};

use super::CoachButton;
use crate::line_up::level_title;
use crate::play::Report;
use crate::storage::Standing;

pub struct Ending {
    report: Report,
    /// The level that is suggested.
    pub next: Player,
}

impl Ending {
    /// A rated win leads up a level, and a rated loss down one if the rating is below the level's.
    pub fn new(report: Report, spec: &CartridgeSpec) -> Self {
        let Standing { level, column, .. } = report.standing;
        let even = report.rating.and_then(|[_, after]| after.even_level(spec));
        let next = match (even, column) {
            (Some(even), 0) => {
                Player::levels().find(|&other| other > level).map(|above| above.max(even))
            }
            (Some(even), 2) if even < level => {
                Player::levels().filter(|&other| other < level).last()
            }
            _ => None,
        };
        Self { next: next.unwrap_or(level), report }
    }

    pub fn line_to_share(&self) -> Option<&str> {
        self.report.line.as_deref()
    }

    pub fn card(&self) -> Coaching {
        let title = match self.report.rating {
            Some([before, after]) => {
                format!(
                    "Rating {} ({:+})",
                    after.points,
                    i64::from(after.points) - i64::from(before.points)
                )
            }
            None => "Practice, so your rating stands".into(),
        };
        let mut card = Coaching::new(title, self.line_to_share().unwrap_or_default(), BLUE);
        card.buttons.extend(self.line_to_share().map(|_| CoachButton::Share.labelled("Copy that")));
        card.buttons
            .push(CoachButton::NextGame.labelled(format!("Next: {}", level_title(self.next))));
        card
    }
}
