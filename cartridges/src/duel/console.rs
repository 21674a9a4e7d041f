//! A game as a cartridge: one desk, and a panel for each handset.

use fathom_kit::table::keep_unseen;
use fathom_machine::sheet::Paper;
use fathom_machine::{
    Cartridge, Facts, FileFault, Handset, Input, LedPanel, Ledger, Match, Options, Piezo, Player,
    Seat, Sheet, Ticks,
};

use super::desk::{Desk, assign_each};
use super::{Game, News, Panel, Redraw, Rules, closing_tune, tables};

/// The cartridge for a game. Pass it as the factory of a `CartridgeSpec`.
pub fn cartridge<G: Game>(options: &Options, seed: u64) -> Box<dyn Cartridge> {
    let desk = Desk::new(options.clone(), seed);
    let switched_on = options.clone();
    Box::new(Console::<G> { switched_on, desk, panels: Vec::new(), covered: Vec::new() })
}

#[derive(Clone)]
struct Console<G: Game> {
    /// The options at power-on, which a panel may have changed on the desk since.
    switched_on: Options,
    desk: Desk<G>,
    /// Each with what is out of date on its handset.
    panels: Vec<(G::Panel, Redraw)>,
    /// The handsets whose holders have just resigned to the computer. Each shows only a card until
    /// it is pressed, since it may be on its way to a rival.
    covered: Vec<usize>,
}

impl<G: Game> Console<G> {
    fn spread_news(&mut self, handsets: &mut [Handset]) {
        let Some(news) = self.desk.take_news() else { return };
        for (index, ((panel, redraw), handset)) in self.panels.iter_mut().zip(handsets).enumerate()
        {
            let sight = self.desk.sight(index);
            for item in &news {
                let noticed = match item {
                    News::Event(event) => {
                        G::Rules::project(event, sight.permitted(panel.viewer())).map(News::Event)
                    }
                    other => Some(other.clone()),
                };
                if let Some(item) = noticed {
                    panel.follow(item, sight, &mut handset.piezo);
                }
            }
            *redraw = Redraw::Everything;
        }
    }

    /// The save of a desk and of each panel's papers, unless `edit` refuses those.
    fn ledger_of(
        &self,
        desk: &Desk<G>,
        edit: fn(&G::Panel, &mut Ledger) -> bool,
    ) -> Option<Ledger> {
        let mut ledger = Ledger::default();
        desk.save(&self.switched_on, &mut ledger);
        for (index, (panel, _)) in self.panels.iter().enumerate() {
            let mut papers = Ledger::default();
            panel.save(self.desk.sight(index), &mut papers);
            if !edit(panel, &mut papers) {
                return None;
            }
            if self.covered.contains(&index) {
                papers.put("covered", true);
            }
            ledger.put_part(&format!("handset{}", index + 1), papers);
        }
        Some(ledger)
    }

    /// Takes the input that is the kit's own business. Returns whether this was such.
    fn take_own_input(&mut self, input: &Input, index: usize, handsets: &mut [Handset]) -> bool {
        let has_resigned = self.desk.resigned().is_some();
        let sight = self.desk.sight(index);
        match input {
            _ if !G::Panel::FITS_PAPER => return false,
            Input::Press(_) | Input::Click(_) if self.covered.contains(&index) => {
                self.covered.retain(|&other| other != index);
            }
            _ if self.covered.contains(&index) => {}
            Input::Click(name) if name == Sheet::RESIGN => self.resign(index, handsets),
            Input::Click(name) if name == Sheet::NEW_GAME => {
                if !sight.has_match() || sight.outcome().is_some() {
                    self.play_again(index);
                }
            }
            Input::Click(name) if Paper::is_for_viewing(name) => {}
            // The panel does not know that its match is over, so it hears nothing more of it.
            Input::Press(_) if has_resigned => self.play_again(index),
            _ => return has_resigned,
        }
        true
    }

    fn play_again(&mut self, index: usize) {
        self.panels[index].0.play_again(&mut self.desk.controls(index));
    }

    fn resign(&mut self, index: usize, handsets: &mut [Handset]) {
        let sight = self.desk.sight(index);
        let panel = &self.panels[index].0;
        let Some(seat) = sight.seat_to_resign(panel) else { return };
        let mut papers = Ledger::default();
        panel.save(sight, &mut papers);
        self.desk.resign(index, seat);
        if self.desk.resigned().is_none() {
            // The panel starts again from its papers, without the seats that it has lost.
            papers.remove("draft");
            self.panels[index].0.load(&papers, self.desk.sight(index)).ok();
            self.covered.push(index);
            return;
        }
        for (index, ((_, redraw), handset)) in self.panels.iter_mut().zip(handsets).enumerate() {
            *redraw = Redraw::Everything;
            let tune = closing_tune(self.desk.sight(index), &fathom_roms::tunes::ANCHORS_AWEIGH);
            handset.piezo.play(tune.unwrap_or_default());
        }
    }

    fn redraw(&mut self, handsets: &mut [Handset]) {
        for (index, ((panel, redraw), handset)) in self.panels.iter_mut().zip(handsets).enumerate()
        {
            if *redraw >= Redraw::Displays {
                let (picture, led) =
                    if self.desk.resigned().is_some() || self.covered.contains(&index) {
                        (fathom_roms::WHITE_FLAG, LedPanel::default())
                    } else {
                        panel.displays(self.desk.sight(index))
                    };
                handset.lcd.show(picture);
                handset.led = led;
            }
            if std::mem::replace(redraw, Redraw::Nothing) == Redraw::Everything {
                handset.sheet_changed();
            }
        }
    }
}

impl<G: Game> Cartridge for Console<G> {
    fn power_on(&mut self, now: Ticks, handsets: &mut [Handset]) {
        self.desk.set_time(now);
        for (index, handset) in handsets.iter_mut().enumerate() {
            let panel = G::Panel::power_on(&mut self.desk.controls(index), &mut handset.piezo);
            self.panels.push((panel, Redraw::Everything));
        }
        self.spread_news(handsets);
        self.redraw(handsets);
    }

    fn tick(&mut self, now: Ticks, handsets: &mut [Handset]) {
        self.desk.set_time(now);
        self.spread_news(handsets);
        for index in 0..handsets.len() {
            for input in handsets[index].take_inputs() {
                if !self.take_own_input(&input, index, handsets) {
                    let panel = &mut self.panels[index].0;
                    panel.input(&input, &mut self.desk.controls(index), &mut handsets[index].piezo);
                }
                self.panels[index].1 = Redraw::Everything;
                self.spread_news(handsets);
            }
        }
        // Once the game is over, a handset has nothing left to hide.
        if self.desk.resigned().is_some() || self.desk.sight(0).outcome().is_some() {
            for index in self.covered.drain(..) {
                self.panels[index].1 = Redraw::Everything;
            }
        }
        if self.desk.resigned().is_some() {
            return self.redraw(handsets);
        }
        while let Some(contest) = &mut self.desk.contest {
            if self.panels.iter().any(|(panel, _)| panel.is_busy()) {
                contest.postpone();
            }
            if !contest.play_due_action() {
                break;
            }
            self.spread_news(handsets);
        }
        for (index, (panel, redraw)) in self.panels.iter_mut().enumerate() {
            *redraw =
                panel.tick(&mut self.desk.controls(index), &mut handsets[index].piezo).max(*redraw);
        }
        self.spread_news(handsets);
        self.redraw(handsets);
    }

    fn sheet(&self, handset: usize) -> Sheet {
        self.sheet_on(handset, &Paper::default())
    }

    fn sheet_on(&self, handset: usize, paper: &Paper) -> Sheet {
        let sight = self.desk.sight(handset).on(paper);
        if self.covered.contains(&handset) {
            return tables::stood_down(sight);
        }
        let is_standing_by = self.is_done_looking(handset);
        let mut sheet = match self.desk.resigned() {
            Some(_) if is_standing_by => tables::standing_by(sight),
            None if is_standing_by && G::Panel::FITS_PAPER => {
                let classic = self.desk.sight(handset);
                let mut sheet = tables::standing_by(sight);
                // Tapes may still click what the result offers.
                let result = self.panels[handset].0.sheet(classic);
                keep_unseen(&mut sheet, result.clickable().map(Into::into));
                for pane in result.panes {
                    sheet.panes.push(fathom_machine::sheet::Pane::new(&pane.name, (0.0, 0.0)));
                }
                sheet
            }
            Some(seat) => tables::resignation(sight, seat),
            None => self.panels[handset].0.sheet(sight),
        };
        if is_standing_by {
            sheet.prompt = tables::STAND_BY.into();
            sheet.highlights = Vec::new();
        } else if !self.desk.done_looking.is_empty() {
            sheet.prompt.push_str(" Another player is waiting to go on.");
        }
        if G::Panel::FITS_PAPER {
            let can_begin = !sight.has_match() || sight.outcome().is_some();
            let own = [
                can_begin.then_some(Sheet::NEW_GAME),
                sight.seat_to_resign(&self.panels[handset].0).map(|_| Sheet::RESIGN),
            ];
            keep_unseen(&mut sheet, own.into_iter().flatten().map(Into::into));
        }
        sheet
    }

    fn duplicate(&self) -> Box<dyn Cartridge> {
        Box::new(self.clone())
    }

    fn is_ready(&self, handset: usize) -> bool {
        self.desk.resigned().is_some()
            || self.covered.contains(&handset)
            || self.panels[handset].0.is_ready(self.desk.sight(handset))
    }

    fn seat_to_advise(&self, handset: usize) -> Option<Seat> {
        let sight = self.desk.sight(handset);
        let panel = &self.panels[handset].0;
        let is_looking = panel.is_ready(sight) && !self.covered.contains(&handset);
        let holder = panel.holder(sight).filter(|_| is_looking)?;
        sight.crew_of(holder).find(|&seat| sight.awaited().contains(seat))
    }

    fn facts(&self, handset: usize) -> Facts {
        let mut facts = Facts::default();
        self.panels[handset].0.facts(self.desk.sight(handset), &mut facts);
        if let Some(contest) = &self.desk.contest {
            contest.rules.facts(&mut facts);
        }
        if let Some(seat) = self.desk.resigned() {
            facts.text("phase", "over");
            facts.text("resigned", &self.desk.options.seating().seats[seat.0].name);
        }
        facts
    }

    fn save(&self) -> Option<Ledger> {
        self.ledger_of(&self.desk, |_, _| true)
    }

    fn save_earlier(&self, actions: usize) -> Option<Ledger> {
        let mut desk = self.desk.clone();
        desk.contest.as_mut()?.forget_after(actions);
        self.ledger_of(&desk, G::Panel::backdate)
    }

    fn load(&mut self, saved: &Ledger, handsets: &mut [Handset]) -> Result<(), FileFault> {
        self.desk.load(&self.switched_on, saved)?;
        // A panel is never told of a resignation, since its rules have no result to show for it.
        let resigned = self.desk.contest.as_mut().and_then(|contest| contest.resigned.take());
        for (index, (panel, redraw)) in self.panels.iter_mut().enumerate() {
            let papers = saved.part(&format!("handset{}", index + 1));
            panel.load(&papers, self.desk.sight(index))?;
            self.covered.extend(papers.find("covered").map(|_| index));
            *redraw = Redraw::Everything;
        }
        if let Some(contest) = &mut self.desk.contest {
            contest.resigned = resigned;
        }
        self.redraw(handsets);
        Ok(())
    }

    fn start_match(&mut self) {
        self.desk.controls(0).start_match();
    }

    fn give_seat(&mut self, seat: Seat, computer: Player) {
        // A panel may have given its person more seats than were dealt. Those go with the last.
        let handset =
            (0..self.panels.len()).find(|&one| self.switched_on.seats_on(one).contains(seat));
        self.switched_on.set_player(seat, computer).ok();
        self.desk.give_seat(seat, computer);
        let is_linked = self.switched_on.handsets() > 1;
        if let Some(handset) =
            handset.filter(|&one| is_linked && self.switched_on.seats_on(one).count() == 0)
        {
            for extra in self.desk.options.seats_on(handset).iter() {
                self.desk.give_seat(extra, computer);
            }
        }
    }

    fn seat_person(&mut self, seat: Seat, handset: usize, settings: &[String]) -> bool {
        let mut desk = self.desk.clone();
        desk.seat_person(seat, settings);
        // A new panel takes the match up as it would a saved one. Whatever it does to the desk at
        // power-on is done to a copy.
        let mut panel =
            G::Panel::power_on(&mut desk.clone().controls(handset), &mut Piezo::default());
        let mut papers = Ledger::default();
        panel.save(desk.sight(handset), &mut papers);
        if handset > self.panels.len() || panel.load(&papers, desk.sight(handset)).is_err() {
            return false;
        }
        self.desk = desk;
        assign_each(&mut self.switched_on, settings);
        self.covered.retain(|&other| other != handset);
        match self.panels.get_mut(handset) {
            Some(old) => *old = (panel, Redraw::Everything),
            None => self.panels.push((panel, Redraw::Everything)),
        }
        true
    }

    fn is_done_looking(&self, handset: usize) -> bool {
        self.desk.done_looking.contains(&handset)
    }

    fn current_match(&self) -> Option<&dyn Match> {
        Some(self.desk.contest.as_ref()?)
    }

    fn current_match_mut(&mut self) -> Option<&mut dyn Match> {
        Some(self.desk.contest.as_mut()?)
    }
}
