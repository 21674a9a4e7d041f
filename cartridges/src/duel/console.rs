//! A game as a cartridge: one desk, and a panel for each handset.

use fathom_machine::{
    Cartridge, Facts, FileFault, Handset, Ledger, Match, Options, Player, Seat, Sheet, Ticks,
};

use super::desk::Desk;
use super::{Game, News, Panel, Redraw, Rules};

/// The cartridge for a game. Pass it as the factory of a `CartridgeSpec`.
pub fn cartridge<G: Game>(options: &Options, seed: u64) -> Box<dyn Cartridge> {
    let desk = Desk::new(options.clone(), seed);
    Box::new(Console::<G> { switched_on: options.clone(), desk, panels: Vec::new() })
}

#[derive(Clone)]
struct Console<G: Game> {
    /// The options at power-on, which a panel may have changed on the desk since.
    switched_on: Options,
    desk: Desk<G>,
    /// Each with what is out of date on its handset.
    panels: Vec<(G::Panel, Redraw)>,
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
            ledger.put_part(&format!("handset{}", index + 1), papers);
        }
        Some(ledger)
    }

    fn redraw(&mut self, handsets: &mut [Handset]) {
        for (index, ((panel, redraw), handset)) in self.panels.iter_mut().zip(handsets).enumerate()
        {
            if *redraw >= Redraw::Displays {
                let (picture, led) = panel.displays(self.desk.sight(index));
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
                let (panel, redraw) = &mut self.panels[index];
                panel.input(&input, &mut self.desk.controls(index), &mut handsets[index].piezo);
                *redraw = Redraw::Everything;
                self.spread_news(handsets);
            }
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
        let mut sheet = self.panels[handset].0.sheet(self.desk.sight(handset));
        if self.is_done_looking(handset) {
            sheet.prompt = "Stand by until the others are ready to go on.".into();
            sheet.highlights = Vec::new();
        } else if !self.desk.done_looking.is_empty() {
            sheet.prompt.push_str(" Another player is waiting to go on.");
        }
        sheet
    }

    fn duplicate(&self) -> Box<dyn Cartridge> {
        Box::new(self.clone())
    }

    fn is_ready(&self, handset: usize) -> bool {
        self.panels[handset].0.is_ready(self.desk.sight(handset))
    }

    fn facts(&self, handset: usize) -> Facts {
        let mut facts = Facts::default();
        self.panels[handset].0.facts(self.desk.sight(handset), &mut facts);
        if let Some(contest) = &self.desk.contest {
            contest.rules.facts(&mut facts);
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
        for (index, (panel, redraw)) in self.panels.iter_mut().enumerate() {
            panel.load(&saved.part(&format!("handset{}", index + 1)), self.desk.sight(index))?;
            *redraw = Redraw::Everything;
        }
        self.redraw(handsets);
        Ok(())
    }

    fn start_match(&mut self) {
        self.desk.controls(0).start_match();
    }

    fn give_seat(&mut self, seat: Seat, computer: Player) {
        self.switched_on.set_player(seat, computer).ok();
        self.desk.give_seat(seat, computer);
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
