//! Captain Sonar on one handset: whose turn it is to look, and what happens without a key.

mod board;
mod chart;
mod command;
mod displays;
mod hull;
mod orders;
mod post;
mod prompt;
mod review;
mod save;
mod sidebar;
mod table;
mod track;

use fathom_machine::sheet::Crayons;
use fathom_machine::{
    Facts, FileFault, Input, LedPanel, Ledger, Note, Options, Outputs, Picture, Piezo, Player,
    Refusal, Sheet, Viewer,
};
use fathom_roms::{captain_sonar as rom, tunes};

use super::rules::{Action, Call, Deed, Event, Station, System};
use super::{CaptainSonar, computer, side_of};
use crate::compass::Direction;
use crate::crayon_box::CrayonBox;
use crate::dots::Dot;
use crate::duel::{self, Hindsight, News, Panel, Redraw};
use crate::ink;
use command::{Command, Order};
use post::{Post, Task};
use track::Transparency;

type Sight<'a> = duel::Sight<'a, CaptainSonar>;
type Controls<'a> = duel::Controls<'a, CaptainSonar>;

const BLINK_TICKS: u64 = 24;
/// The expected damage at which a turn waits for the Captain to fire.
const FAIR_SHOT: f32 = 0.5;

#[derive(Clone)]
pub(super) struct ControlRoom {
    eyes: Viewer,
    /// The side that is to take the handset.
    hand_over: Option<usize>,
    papers: [Papers; 2],
    page: Page,
    shows_us: bool,
    /// The task that the cursors were set up for, and how long the log then was.
    settled: Option<(Task, usize)>,
    has_news: bool,
    /// The order being aimed, and the action that OK would take.
    order: Option<Order>,
    choice: Option<Action>,
    /// A heading pressed before the helm was free.
    early_heading: Option<Direction>,
    /// The cells of the hull's section that have been traced.
    traced: usize,
    /// What has been announced since the last key, apart from headings.
    headlines: Vec<Event>,
    refusal: Option<Refusal>,
    /// The ticks for which computers must wait, so that an announcement sinks in.
    pause: u64,
    idle: u64,
}

/// What one crew keeps from the other.
#[derive(Clone)]
struct Papers {
    crayon_box: CrayonBox,
    transparency: Transparency,
    /// An order to take up straight after the next move.
    called_for: Option<Order>,
    /// The systems that the turn has waited for since they were charged, and those ever used.
    offered: [bool; 5],
    used: [bool; 5],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Map,
    Gauges,
    Board,
    Plot,
}

impl ControlRoom {
    fn new(sight: Sight) -> Self {
        let last =
            sight.view(Viewer::Public).map_or(0, |view| view.map.width.max(view.map.height) - 1);
        let papers = Papers {
            crayon_box: CrayonBox::new(Crayons::new(0..=last, 0.4)),
            transparency: Transparency::default(),
            called_for: None,
            offered: [false; 5],
            used: [false; 5],
        };
        let mut room = Self {
            eyes: sight.seats().iter().next().map_or(Viewer::Public, Viewer::Seat),
            hand_over: None,
            papers: [papers.clone(), papers],
            page: Page::Map,
            shows_us: false,
            settled: None,
            has_news: true,
            order: None,
            choice: None,
            early_heading: None,
            traced: 0,
            headlines: Vec::new(),
            refusal: None,
            pause: 0,
            idle: 0,
        };
        if let Some(post) = room.post(sight) {
            room.begin(post.task(), &post);
        }
        room
    }

    fn post<'a>(&self, sight: Sight<'a>) -> Option<Post<'a>> {
        Post::new(sight, self.eyes)
    }

    /// Brings the screen up to date with the match, and takes the actions that need no choosing.
    fn settle(&mut self, controls: &mut Controls) {
        while let Some(post) = self.post(controls.sight()).filter(|_| self.hand_over.is_none()) {
            let (task, sight) = (post.task(), post.sight);
            if let Some(seat) = sight.seat_to_act().filter(|_| task == Task::Wait) {
                (self.hand_over, self.eyes, self.settled) =
                    (Some(side_of(seat)), Viewer::Public, None);
                (self.order, self.choice, self.early_heading) = (None, None, None);
                return;
            }
            // Only at the moment for systems does each announcement call for a new look.
            let moment = (
                task,
                if task == Task::Systems && !post.view.is_realtime {
                    post.view.log.len()
                } else {
                    0
                },
            );
            if self.settled.replace(moment) == Some(moment) {
                return;
            }
            let Some((action, station)) = self.begin(task, &post).zip(post.station()) else {
                return;
            };
            self.refusal = controls.act(station.seat(post.side), &action).err();
        }
    }

    /// Sets the cursors up for a new task, and returns its action if there is no choice to make.
    fn begin(&mut self, task: Task, post: &Post) -> Option<Action> {
        if task == Task::Systems && post.view.is_realtime {
            return None;
        }
        let (legal, crew) = (post.legal(), post.crew.as_ref()?);
        (self.order, self.choice) = (None, None);
        match task {
            Task::Place => {
                self.choice = legal
                    .get(legal.len() / 2 + post.view.map.width as usize / 2)
                    .or(legal.first())
                    .copied();
            }
            Task::Helm => return self.early_heading.take().map(Action::Head),
            Task::Charge | Task::Cross if legal == [Action::Ok] => return Some(Action::Ok),
            Task::Cross => self.choice = legal.first().copied(),
            Task::Answer => {
                let cover = |&answer: &Action| {
                    if post.has_computer_radio() {
                        computer::cover(&post.view, &post.plots.0[post.side], answer)
                    } else {
                        0.0
                    }
                };
                self.choice = legal.into_iter().max_by(|a, b| cover(a).total_cmp(&cover(b)));
            }
            Task::Systems => {
                let papers = &mut self.papers[post.side];
                let is_new = |action: &Action| {
                    action.system().is_some_and(|system| !papers.offered[system as usize])
                };
                let has_fired = matches!(
                    post.view.log.last(),
                    Some(Event { deed: Deed::Detonated { .. }, .. })
                );
                let has_target = || {
                    computer::best_shot(&post.view, post.side, crew, post.plots)
                        .is_some_and(|shot| shot.0 >= FAIR_SHOT)
                };
                let waits = legal.len() > 1
                    && (post.sight.options().get("pause") == "always"
                        || has_fired
                        || legal.iter().any(is_new)
                        || (post.has_computer_radio() && has_target()));
                legal
                    .iter()
                    .filter_map(|action| action.system())
                    .for_each(|system| papers.offered[system as usize] = true);
                let called_for = papers.called_for;
                if called_for.is_some_and(|order| self.aim(order, post).is_ok()) {
                    self.papers[post.side].called_for = None;
                } else if !waits {
                    return Some(Action::End);
                }
            }
            Task::Wait => return None,
            Task::Charge | Task::Trace(_) => {}
        }
        self.early_heading = None;
        None
    }

    fn hear(&mut self, event: Event, sight: Sight, piezo: &mut Piezo) {
        let is_ours = matches!(self.eyes, Viewer::Seat(seat) if side_of(seat) == event.side);
        let used = match event.deed {
            Deed::Torpedo { .. } => Some(System::Torpedo),
            Deed::Dropped => Some(System::Mine),
            Deed::Drone { .. } => Some(System::Drone),
            Deed::Sonar => Some(System::Sonar),
            Deed::Silence => Some(System::Silence),
            _ => None,
        };
        if let Some(system) = used {
            let papers = &mut self.papers[event.side];
            (papers.offered[system as usize], papers.used[system as usize]) = (false, true);
        }
        let Some(tune) = tune(event.deed) else { return };
        piezo.play(duel::closing_tune(sight, &tunes::ANCHORS_AWEIGH).unwrap_or(tune));
        let is_routine = matches!(event.deed, Deed::Headed { .. } | Deed::Traced | Deed::Began)
            || !event.deed.is_announced();
        if matches!(event.deed, Deed::Headed { .. }) && (is_ours || sight.seats().count() == 0) {
            self.headlines.clear();
        } else if !is_routine {
            self.headlines.push(event);
            self.headlines.drain(..self.headlines.len().saturating_sub(2));
            self.pause = duel::paced(sight.options(), 60).0;
            self.early_heading = self.early_heading.filter(|_| is_ours);
        }
    }
}

/// Gives a side's Captain the stations that no other person has.
fn take_all_stations(options: &mut Options, side: usize) {
    let own = (0..options.handsets())
        .find(|&handset| options.seats_on(handset).contains(Station::Captain.seat(side)));
    for seat in Station::ALL.map(|station| station.seat(side)) {
        if options.player(seat) != Player::Human {
            let name = format!("handset.{}", options.seating().seats[seat.0].name);
            options.set(&name, &(own.unwrap_or(0) + 1).to_string()).ok();
            options.set_player(seat, Player::Human).ok();
        }
    }
}

/// Each announcement has its own sound.
fn tune(deed: Deed) -> Option<&'static [Note]> {
    Some(match deed {
        Deed::Upkept | Deed::Ended => return None,
        Deed::Began | Deed::Dived => rom::DIVE,
        Deed::Headed { direction } => rom::HEADINGS[direction as usize],
        Deed::Silence => rom::SILENCE,
        Deed::Breakdown => rom::BREAKDOWN,
        Deed::Stopped => rom::STOP,
        Deed::Torpedo { damage: [0, 0], .. } => rom::TORPEDO,
        Deed::Detonated { damage: [0, 0], .. } => rom::DETONATION,
        Deed::Torpedo { .. } | Deed::Detonated { .. } => tunes::EXPLOSION,
        Deed::Dropped => rom::MINE,
        Deed::Drone { is_there, .. } => rom::DRONE[usize::from(is_there)],
        Deed::Sonar => rom::SONAR,
        Deed::Answered { .. } => rom::ECHO,
        Deed::Surfaced { .. } => rom::SURFACE,
        Deed::Said { call: Call::Ready(_) } | Deed::Traced => tunes::CONFIRM,
        Deed::Said { .. } | Deed::Repaired => tunes::BLIP,
    })
}

impl Panel<CaptainSonar> for ControlRoom {
    fn power_on(controls: &mut Controls, piezo: &mut Piezo) -> Self {
        if let Some(options) = controls.options_mut() {
            for side in 0..2 {
                if options.get("stations") == "all"
                    && options.player(Station::Captain.seat(side)) == Player::Human
                {
                    take_all_stations(options, side);
                }
            }
            let is_shared = |handset| {
                (0..2)
                    .all(|side| options.seats_on(handset).iter().any(|seat| side_of(seat) == side))
            };
            // Two crews cannot look at one screen at once.
            if (0..options.handsets()).any(is_shared) {
                options.set("mode", "turns").ok();
            }
            controls.start_match();
        }
        piezo.play(rom::DIVE);
        Self::new(controls.sight())
    }

    fn input(&mut self, input: &Input, controls: &mut Controls, piezo: &mut Piezo) {
        self.settle(controls);
        let Some(post) = self.post(controls.sight()) else { return };
        let (side, is_over) = (post.side, post.view.is_over());
        if self.hand_over.is_none() && self.papers[side].crayon_box.take(input, ink::BLACK) {
            return;
        }
        let taken = match (input, Command::from_input(input), self.hand_over) {
            (_, Some(Command::Ok), _) if is_over => return controls.start_match(),
            (_, Some(Command::Ok), Some(side)) => {
                (self.eyes, self.hand_over, self.page) =
                    (post::eyes(controls.sight(), Some(side)), None, Page::Map);
                piezo.play(tunes::BLIP);
                return self.settle(controls);
            }
            (_, Some(command), None) => {
                piezo.play(tunes::BLIP);
                self.command(command, &post)
            }
            (Input::Pen(pen), _, None) => self.pen(pen, &post),
            _ => return,
        };
        self.idle = 0;
        let acted = taken.and_then(|action| {
            let Some((station, action)) = action else { return Ok(()) };
            self.headlines.retain(|_| matches!(action, Action::Say(_)));
            controls.act(station.seat(side), &action)?;
            if !matches!(action, Action::Stop | Action::Say(_)) {
                (self.order, self.choice, self.settled) = (None, None, None);
            }
            Ok(())
        });
        if acted.is_err() {
            piezo.play(tunes::REFUSE);
        }
        if !matches!(input, Input::Pen(pen) if pen.stroke != fathom_machine::Stroke::Down)
            || acted.is_err()
        {
            self.refusal = acted.err();
        }
        self.settle(controls);
    }

    fn follow(&mut self, news: News<Event>, sight: Sight, piezo: &mut Piezo) {
        self.has_news = true;
        match news {
            News::Event(event) => self.hear(event, sight, piezo),
            _ => *self = Self::new(sight),
        }
    }

    fn tick(&mut self, controls: &mut Controls, _: &mut Piezo) -> Redraw {
        self.pause = self.pause.saturating_sub(1);
        self.idle += 1;
        if std::mem::take(&mut self.has_news) {
            self.settle(controls);
            Redraw::Everything
        } else if self.idle.is_multiple_of(BLINK_TICKS) {
            Redraw::Displays
        } else {
            Redraw::Nothing
        }
    }

    fn displays(&self, sight: Sight) -> (Picture, LedPanel) {
        self.post(sight).map_or_else(Default::default, |post| {
            (displays::lcd(self, &post), displays::led(self, &post))
        })
    }

    fn sheet(&self, sight: Sight) -> Sheet {
        self.post(sight).map_or_else(Sheet::default, |post| table::sheet(self, &post))
    }

    fn is_busy(&self) -> bool {
        self.pause > 0
    }

    fn viewer(&self) -> Viewer {
        self.eyes
    }

    fn save(&self, sight: Sight, ledger: &mut Ledger) {
        save::write(self, sight, ledger);
    }

    fn load(&mut self, saved: &Ledger, sight: Sight) -> Result<(), FileFault> {
        *self = save::read(saved, sight)?;
        Ok(())
    }

    fn review_steps(hindsight: &Hindsight<CaptainSonar>) -> usize {
        (hindsight.events.iter().any(|&event| review::caption(event).is_some())
            || hindsight.sight.outcome().is_some())
        .into()
    }

    fn review(hindsight: &Hindsight<CaptainSonar>, _: usize) -> Outputs {
        review::step(hindsight).unwrap_or_default()
    }

    fn facts(&self, sight: Sight, facts: &mut Facts) {
        let Some(post) = self.post(sight) else { return };
        let task = match post.task() {
            _ if post.view.is_over() => "over",
            _ if self.hand_over.is_some() => "handover",
            _ if self.order.is_some() => "aim",
            Task::Place => "place",
            Task::Helm => "helm",
            Task::Charge => "charge",
            Task::Cross => "cross",
            Task::Systems => "systems",
            Task::Answer => "answer",
            Task::Trace(_) => "trace",
            Task::Wait => "wait",
        };
        facts.text("phase", task);
        facts.text("choice", self.choice.map_or("none".into(), |action| action.to_string()));
        for (name, plot) in ["blue", "red"].into_iter().zip(&post.plots.0) {
            facts.number(format!("{name}.places"), plot.places().count() as i64);
        }
    }
}

/// The dot that an action is aimed at.
fn dot_of(action: Action) -> Option<Dot> {
    match action {
        Action::Start(dot) | Action::Torpedo(dot) | Action::Mine(dot) | Action::Detonate(dot) => {
            Some(dot)
        }
        _ => None,
    }
}
