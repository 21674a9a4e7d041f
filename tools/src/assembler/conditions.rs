//! `IF`, `ELSE` and `ENDIF`: which lines are assembled.

use super::token::{Fault, Token};

/// The conditions that are open in one file or one use of a macro, the outermost first.
#[derive(Default)]
pub struct Conditions(Vec<Condition>);

struct Condition {
    opening: Token,
    is_active: bool,
    /// Whether no later branch of it is to be assembled.
    is_settled: bool,
    has_had_its_else: bool,
}

impl Conditions {
    pub fn are_met(&self) -> bool {
        self.0.last().is_none_or(|condition| condition.is_active)
    }

    /// `holds` is asked only if the lines round it are assembled. If it fails, neither branch is.
    pub fn open(
        &mut self,
        token: &Token,
        holds: impl FnOnce() -> Result<bool, Fault>,
    ) -> Result<(), Fault> {
        let is_settled = !self.are_met();
        let opening = token.clone();
        self.0.push(Condition { opening, is_active: false, is_settled, has_had_its_else: false });
        self.branch(token, false, holds)
    }

    /// Starts the next branch of the innermost condition.
    pub fn branch(
        &mut self,
        token: &Token,
        is_the_last: bool,
        holds: impl FnOnce() -> Result<bool, Fault>,
    ) -> Result<(), Fault> {
        let condition = self.0.last_mut().ok_or_else(|| without_an_if(token))?;
        condition.is_active = false;
        if std::mem::replace(&mut condition.has_had_its_else, is_the_last) {
            return Err(token.fault("this IF has had its ELSE"));
        }
        if !std::mem::replace(&mut condition.is_settled, true) {
            condition.is_active = holds()?;
            condition.is_settled = condition.is_active;
        }
        Ok(())
    }

    pub fn close(&mut self, token: &Token) -> Result<(), Fault> {
        self.0.pop().map(drop).ok_or_else(|| without_an_if(token))
    }

    /// The fault of one that is still open at the end.
    pub fn finish(mut self) -> Result<(), Fault> {
        self.0.pop().map_or(Ok(()), |open| Err(open.opening.fault("this IF has no ENDIF")))
    }
}

fn without_an_if(token: &Token) -> Fault {
    token.fault(format!("this {} has no IF", token.text))
}
