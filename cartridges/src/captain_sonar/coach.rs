//! Each station's orders in words, and drawn on its screen.

use fathom_machine::Advice;
use fathom_machine::sheet::Cue;

use super::plot::Plots;
use super::rules::{Action, Clue, Crew, Deed, Kind, Symbol, System, Upshot, View, run};
use crate::compass::Direction;
use crate::crayon_box::CHART;
use crate::dots::{Dot, Dots};
use crate::wording::{counted, listed, so_many_of};

/// Room to move is counted up to so many moves away.
const NEARBY: usize = 3;

/// What one crew knows.
struct Coach<'a> {
    view: &'a View,
    plots: &'a Plots,
    side: usize,
    crew: &'a Crew,
}

pub(super) fn explain(view: &View, plots: &Plots, actions: &[Action]) -> Option<Advice> {
    let (side, _) = view.post?;
    let coach = Coach { view, plots, side, crew: view.crews[side].as_ref()? };
    let action = *actions.first()?;
    let button = |name: &str| [Cue::Region(name.into())];
    let advice = match action {
        Action::Start(at) => coach.start(at),
        Action::Head(way) => coach.heading(way).showing(button(&action.to_string())),
        Action::Surface => coach.surfacing().showing(button("surface")),
        Action::Charge(system) => coach.charge(system).showing(button(system.name())),
        Action::Cross(symbol) => coach.cross(symbol).showing(button(&action.to_string())),
        Action::Torpedo(at) => coach.blast(format!("Fire the torpedo at {at}."), at),
        Action::Detonate(at) => {
            coach.blast(format!("Set off the mine at {at}."), at).showing(button("detonate"))
        }
        Action::Mine(at) => coach.mine(at),
        Action::Drone(sector) => coach.drone(sector),
        Action::Sonar => coach.sonar(),
        Action::Silence(course) => coach.silence(course),
        Action::Answer(clues) => coach.answer(clues),
        Action::End => coach.end().showing(button("go")),
        Action::Ok => Advice::new("Go on.", "There is nothing to mark.").showing(button("go")),
        Action::Trace => Advice::new(
            "Trace your section of the hull.",
            "The boat cannot dive until all four are traced.",
        ),
        Action::Stop | Action::Say(_) => return None,
    };
    Some(advice.showing(action.system().into_iter().flat_map(|system| button(system.name()))))
}

fn ring(at: Dot) -> Cue {
    Cue::Ring(CHART.into(), at.point())
}

impl Coach<'_> {
    fn enemy(&self) -> Dots {
        self.plots.0[1 - self.side].places()
    }

    /// How many dots the enemy's plot of us has after an announcement.
    fn cover_after(&self, deed: Deed) -> usize {
        let mut plot = self.plots.0[self.side].clone();
        plot.hear(deed);
        plot.places().count()
    }

    fn arrow_to(&self, end: Dot) -> Cue {
        Cue::Arrow(CHART.into(), vec![self.crew.at().point(), end.point()])
    }

    fn start(&self, at: Dot) -> Advice {
        let room = counted(Dots::from(at).spread(self.view.map.water, NEARBY).count() - 1, "dot");
        let why = format!("From there {room} of water lie within three moves.");
        Advice::new(format!("Start at {at}."), why).showing([ring(at)])
    }

    fn heading(&self, direction: Direction) -> Advice {
        let to = self.crew.at().step(direction);
        let board = self.crew.breakdowns;
        let repairs = board.free_in(direction).any(|symbol| {
            let mut after = board;
            after.cross(symbol) == Upshot::Repair
        });
        let is_loaded = self.crew.gauges[System::Torpedo as usize] + 1 >= System::Torpedo.boxes();
        let in_range = (self.view.map.targets(to).widened() & self.enemy()).count();
        let gain = if is_loaded && 2 * in_range > self.enemy().count() {
            let dots = so_many_of(in_range, self.enemy().count(), "dot");
            format!("From there a torpedo's blast can reach {dots} that the enemy can be on")
        } else if repairs {
            "It lets the Engineer complete a circuit, which repairs four breakdowns".into()
        } else {
            let room =
                Dots::from(to).spread(self.crew.open_water(&self.view.map), NEARBY).count() - 1;
            format!("It leaves {} of open water within three moves", counted(room, "dot"))
        };
        let cover = counted(self.cover_after(Deed::Headed { direction }), "dot");
        let why = format!("{gain}, and their plot of you will have {cover}.");
        Advice::new(format!("Head {direction}."), why).showing([self.arrow_to(to)])
    }

    fn surfacing(&self) -> Advice {
        let broken = Symbol::all().filter(|&symbol| self.crew.breakdowns.has(symbol)).count();
        let route = counted(self.crew.route.len(), "dot");
        let why =
            format!("It repairs {} and wipes your route of {route}.", counted(broken, "breakdown"));
        Advice::new("Surface.", why)
    }

    fn charge(&self, system: System) -> Advice {
        let name = system.name();
        let why = match system.boxes() - self.crew.gauges[system as usize] {
            1 => format!("That fills the {name}'s gauge."),
            lacking => format!(
                "The {name}'s gauge will then be full after {} more.",
                counted(usize::from(lacking) - 1, "mark")
            ),
        };
        Advice::new(format!("Charge the {name}."), why)
    }

    fn cross(&self, symbol: Symbol) -> Advice {
        let mut after = self.crew.breakdowns;
        let upshot = after.cross(symbol);
        let working = System::ALL.into_iter().filter(|system| !after.stops(system.kind()));
        let working: Vec<&str> = working.map(System::name).collect();
        let why = match upshot {
            Upshot::Repair => "It completes a circuit, which repairs four breakdowns.".into(),
            Upshot::Damage => "It does 1 damage, and clears the whole board.".into(),
            Upshot::Nothing if symbol.kind() == Kind::Radiation => {
                "One more radiation symbol stops no system.".into()
            }
            Upshot::Nothing => {
                let repair = if symbol.circuit().is_some() {
                    "Its circuit"
                } else {
                    "Only surfacing or damage"
                };
                let systems = if working.is_empty() {
                    "no system".into()
                } else {
                    format!("the {}", listed(working))
                };
                format!("{repair} can repair it, and it leaves {systems} working.")
            }
        };
        Advice::new(format!("Cross out {} symbol {}.", symbol.panel(), symbol.place() + 1), why)
    }

    fn blast(&self, what: String, at: Dot) -> Advice {
        let dots = so_many_of((at.block() & self.enemy()).count(), self.enemy().count(), "dot");
        let warning = if at.block().has(self.crew.at()) { ", though it hurts you too" } else { "" };
        let why = format!("The blast covers {dots} that the enemy can be on{warning}.");
        Advice::new(what, why).showing([Cue::Sights(CHART.into(), vec![at.point()]), ring(at)])
    }

    fn mine(&self, at: Dot) -> Advice {
        let fresh = at.block() & (self.view.map.water - self.crew.mines.widened());
        let why = format!(
            "Its blast will cover {} that no mine of yours covers yet.",
            counted(fresh.count(), "dot")
        );
        Advice::new(format!("Drop a mine at {at}."), why).showing([ring(at)])
    }

    fn drone(&self, sector: u8) -> Advice {
        let there = (self.view.map.sector(sector) & self.enemy()).count();
        let dots = so_many_of(there, self.enemy().count(), "dot");
        let why = format!("That sector has {dots} that the enemy can be on.");
        Advice::new(format!("Send the drone to sector {sector}."), why)
    }

    fn sonar(&self) -> Advice {
        let dots = counted(self.enemy().count(), "dot");
        Advice::new(
            "Use the sonar.",
            format!("The enemy can be on {dots}, and half of its answer must be true."),
        )
    }

    fn silence(&self, course: Option<(Direction, u8)>) -> Advice {
        let now = counted(self.plots.0[self.side].places().count(), "dot");
        let why = format!(
            "Their plot of you has {now} now, and will have {}.",
            self.cover_after(Deed::Silence)
        );
        let Some((way, dots)) = course else {
            return Advice::new("Use the silence, and stay where you are.", why);
        };
        let end = run(self.crew.at(), way, dots).last().unwrap_or(self.crew.at());
        Advice::new(format!("Use the silence, and slip {way} to {end}."), why)
            .showing([self.arrow_to(end), ring(end)])
    }

    fn answer(&self, clues: [Clue; 2]) -> Advice {
        let own = self.plots.0[self.side].places();
        let kept =
            so_many_of((own & Clue::either(clues, &self.view.map)).count(), own.count(), "dot");
        let why = format!("That pair fits {kept} on their plot of you.");
        Advice::new(format!("Answer {} and {}.", clues[0], clues[1]), why)
    }

    fn end(&self) -> Advice {
        let full: Vec<&str> = System::ALL
            .into_iter()
            .filter(|&system| self.crew.is_full(system))
            .map(System::name)
            .collect();
        let why = if full.is_empty() {
            "No gauge is full.".into()
        } else {
            let dots = counted(self.enemy().count(), "dot");
            format!(
                "The enemy can be on {dots}, and the {} will keep for a better moment.",
                listed(full)
            )
        };
        Advice::new("Use no more systems in this turn.", why)
    }
}
