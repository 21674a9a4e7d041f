//! Describing a position to a [`Network`](super::Network).

/// A run of a network's inputs, written in order. Only those that are not 0 are kept.
#[derive(Clone, Debug)]
pub struct Inputs {
    next: usize,
    /// The number of each input, and its amount.
    pub(in crate::duel) active: Vec<(u16, f32)>,
}

impl Inputs {
    /// A run whose first input has this number.
    pub fn starting_at(first: usize) -> Self {
        Self { next: first, active: Vec::with_capacity(32) }
    }

    /// Ends the run.
    ///
    /// # Panics
    ///
    /// If it has not stopped short of the next one.
    pub fn ending_before(self, end: usize) -> Self {
        assert!(self.next <= end, "the inputs run to {}, past {end}", self.next);
        self
    }

    /// One input, for an amount of about 1 at most.
    pub fn amount(&mut self, amount: f32) {
        if amount != 0.0 {
            self.active.push((self.next as u16, amount));
        }
        self.next += 1;
    }

    /// One input, for yes or no.
    pub fn flag(&mut self, is_so: bool) {
        self.amount(f32::from(u8::from(is_so)));
    }

    /// An input for each of `count` cases. A case out of range counts as the nearest.
    pub fn one_of(&mut self, case: impl Into<i64>, count: usize) {
        let case = case.into().clamp(0, count as i64 - 1) as usize;
        self.active.push(((self.next + case) as u16, 1.0));
        self.next += count;
    }

    /// An input for each mark of a scale. A value between two marks is shared between them.
    pub fn on_scale(&mut self, value: f32, marks: &[f32]) {
        let below = marks[1..marks.len() - 1].iter().filter(|&&mark| mark <= value).count();
        let along = ((value - marks[below]) / (marks[below + 1] - marks[below])).clamp(0.0, 1.0);
        let end = self.next + marks.len();
        self.next += below;
        self.amount(1.0 - along);
        self.amount(along);
        self.next = end;
    }

    /// Several runs as one.
    #[cfg(feature = "study")]
    pub fn joined(runs: impl IntoIterator<Item = Self>) -> Self {
        Self { next: 0, active: runs.into_iter().flat_map(|run| run.active).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fact_has_inputs_of_its_own() {
        let mut inputs = Inputs::starting_at(10);
        inputs.flag(false);
        inputs.one_of(7, 3);
        inputs.on_scale(3.0, &[0.0, 2.0, 6.0]);
        inputs.on_scale(9.0, &[0.0, 2.0]);
        inputs.amount(0.5);
        assert_eq!(inputs.active, [(13, 1.0), (15, 0.75), (16, 0.25), (18, 1.0), (19, 0.5)]);
    }
}
