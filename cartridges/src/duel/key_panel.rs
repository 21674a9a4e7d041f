//! A ready-made panel, for a game in which one key is one action.

use fathom_machine::{
    Facts, FileFault, Input, Key, LedPanel, Ledger, Outcome, Picture, Piezo, Sheet,
};
use fathom_roms::tunes;

use super::game::{Action, Event, View};
use super::{Controls, Flow, Game, Live, News, Panel, Redraw, Sight};

/// All that a [`KeyPanel`] needs to know of its game.
pub trait KeyGame: Game {
    /// The action that a key stands for, if any. The rules may still refuse it.
    fn action(key: Key, view: &View<Self>) -> Option<Action<Self>>;

    /// What the LCD and the LED panel show of a view.
    fn displays(view: &View<Self>) -> (Picture, LedPanel);

    /// What a player is told to do.
    fn prompt(view: &View<Self>) -> String;
}

/// The panel of a [`KeyGame`]. It hands a shared handset over, gives the reason for a refusal,
/// names the winner and starts the next game. Any key serves as GO.
#[derive(Clone)]
pub struct KeyPanel<G: KeyGame> {
    flow: Flow<Live<G>>,
}

impl<G: KeyGame> KeyPanel<G> {
    fn press(&mut self, key: Key, controls: &mut Controls<G>, piezo: &mut Piezo) {
        let sight = controls.sight();
        let Some(seat) = self.flow.seat_to_act(sight) else { return };
        let Some(action) = self.flow.view(sight).and_then(|view| G::action(key, &view)) else {
            return;
        };
        self.flow.refusal = self.flow.act(seat, &action, controls).err();
        piezo.play(if self.flow.refusal.is_some() { tunes::REFUSE } else { tunes::BLIP });
    }

    /// Returns whether a hand-over has begun.
    fn hand_over_if_needed(&mut self, sight: Sight<G>) -> bool {
        let Some(seat) = self.flow.rival_to_act(sight) else { return false };
        self.flow.hand_over_to_side_of(seat);
        true
    }

    fn prompt(&self, sight: Sight<G>) -> String {
        let seats = &sight.options().seating().seats;
        if let Some(outcome) = sight.outcome() {
            let winner = seats.iter().find(|seat| outcome == Outcome::Won(seat.side));
            let verdict = winner.map_or("A draw".into(), |seat| format!("{} wins", seat.title));
            return format!("{verdict}. Any key plays again.");
        }
        if let Some(seat) = self.flow.handing_over_to() {
            return crate::ink::hand_over_prompt(&seats[seat.0].title, "any key");
        }
        let advice = self.flow.view(sight).map(|view| G::prompt(&view)).unwrap_or_default();
        match &self.flow.refusal {
            Some(refusal) => format!("{refusal} {advice}"),
            None => advice,
        }
    }
}

impl<G: KeyGame> Panel<G> for KeyPanel<G> {
    fn power_on(controls: &mut Controls<G>, _: &mut Piezo) -> Self {
        controls.start_match();
        Self { flow: Flow::begun(controls.sight()) }
    }

    fn input(&mut self, input: &Input, controls: &mut Controls<G>, piezo: &mut Piezo) {
        let Input::Press(key) = *input else { return };
        if !self.flow.go(controls, piezo) {
            self.press(key, controls, piezo);
            self.hand_over_if_needed(controls.sight());
        }
    }

    fn follow(&mut self, news: News<Event<G>>, sight: Sight<G>, _: &mut Piezo) {
        if let News::Started = news {
            self.flow = Flow::begun(sight);
            self.hand_over_if_needed(sight);
        }
    }

    fn tick(&mut self, controls: &mut Controls<G>, _: &mut Piezo) -> Redraw {
        // A computer's action may bring no news, so the turn can pass at any tick.
        if self.hand_over_if_needed(controls.sight()) {
            Redraw::Everything
        } else {
            Redraw::Nothing
        }
    }

    fn displays(&self, sight: Sight<G>) -> (Picture, LedPanel) {
        self.flow.view(sight).map(|view| G::displays(&view)).unwrap_or_default()
    }

    fn sheet(&self, sight: Sight<G>) -> Sheet {
        Sheet::new(self.prompt(sight))
    }

    fn facts(&self, sight: Sight<G>, facts: &mut Facts) {
        self.flow.facts(sight, facts);
    }

    fn load(&mut self, _: &Ledger, sight: Sight<G>) -> Result<(), FileFault> {
        self.flow = Flow::begun(sight);
        self.flow.hand_over_after_load(sight);
        Ok(())
    }
}
