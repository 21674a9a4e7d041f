//! A game's side of one handset.

use fathom_machine::{
    Facts, FileFault, Input, LedPanel, Ledger, Outputs, Picture, Piezo, Seat, Sheet, Viewer,
};

use super::game::Event;
use super::{Controls, Game, Hindsight, Sight};

/// Turns one handset's input into actions, and what its seats know into its outputs. Cursors,
/// draft orders and animations live here.
pub trait Panel<G: Game>: Clone + Send {
    /// Whether its sheet is drawn to fit [the paper](Sight::paper). The kit then also gives it the
    /// regions [`Sheet::NEW_GAME`] and [`Sheet::RESIGN`], and takes the clicks on those and on any
    /// that [only change the paper](fathom_machine::sheet::Paper::is_for_viewing).
    const FITS_PAPER: bool = false;

    /// The panel at power-on. A game without a set-up screen starts its match here; with several
    /// handsets, only the first call does.
    fn power_on(controls: &mut Controls<G>, piezo: &mut Piezo) -> Self;

    /// Takes one input.
    fn input(&mut self, input: &Input, controls: &mut Controls<G>, piezo: &mut Piezo);

    /// Starts the next match, after a click on [`Sheet::NEW_GAME`] or a key that follows a
    /// resignation.
    fn play_again(&mut self, controls: &mut Controls<G>) {
        controls.start_match();
    }

    /// Hears what has happened, whichever handset or computer caused it.
    fn follow(&mut self, _news: News<Event<G>>, _sight: Sight<G>, _piezo: &mut Piezo) {}

    /// Runs a tick of animation. After input or news everything is redrawn anyway.
    fn tick(&mut self, _controls: &mut Controls<G>, _piezo: &mut Piezo) -> Redraw {
        Redraw::Nothing
    }

    /// What the LCD and the LED panel show.
    fn displays(&self, sight: Sight<G>) -> (Picture, LedPanel);

    /// What lies on the chart table.
    fn sheet(&self, sight: Sight<G>) -> Sheet;

    /// Whether it is waiting for its holder.
    fn is_ready(&self, sight: Sight<G>) -> bool {
        sight.seat_to_act().is_some() || sight.outcome().is_some()
    }

    /// Whether it is still playing something out. Computers wait until no panel is.
    fn is_busy(&self) -> bool {
        false
    }

    /// The seat that has a handset which rivals share, and so is the one that can resign.
    fn holder(&self, sight: Sight<G>) -> Option<Seat> {
        sight.seat_to_act()
    }

    /// Whose eyes its news is projected for.
    fn viewer(&self) -> Viewer {
        Viewer::Public
    }

    /// Adds named values for the harness. The rules' facts follow and take precedence.
    fn facts(&self, _sight: Sight<G>, _facts: &mut Facts) {}

    /// Writes down what its holder would miss: crayon marks, and orders not yet given. The match
    /// saves itself.
    fn save(&self, _sight: Sight<G>, _ledger: &mut Ledger) {}

    /// Changes what [`save`](Self::save) wrote so that it suits an earlier turn, or returns false
    /// if it cannot. Unless this is overridden, the lines named `draft` go and the rest stay.
    fn backdate(&self, papers: &mut Ledger) -> bool {
        papers.remove("draft");
        true
    }

    /// Takes up a saved game, straight after power-on. If it is shared by rivals, it must show no
    /// secret until it has been handed over.
    fn load(&mut self, _saved: &Ledger, sight: Sight<G>) -> Result<(), FileFault> {
        let news = if sight.view(Viewer::Public).is_some() { News::Started } else { News::Closed };
        self.follow(news, sight, &mut Piezo::default());
        Ok(())
    }

    /// How many steps of a review an action is worth. The start is always one.
    fn review_steps(_hindsight: &Hindsight<G>) -> usize {
        1
    }

    /// Draws one of those steps, counted from 0, with every secret shown.
    fn review(hindsight: &Hindsight<G>, _part: usize) -> Outputs {
        super::review::list_facts(hindsight)
    }
}

/// Something for a panel to follow.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum News<Event> {
    /// A match has begun.
    Started,
    /// Something happened in it.
    Event(Event),
    /// It has been put away.
    Closed,
}

/// How much of a handset's output is out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Redraw {
    /// None of it.
    Nothing,
    /// The LCD and the LED panel.
    Displays,
    /// The sheet too.
    Everything,
}
