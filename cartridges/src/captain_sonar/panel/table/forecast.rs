//! What an action would do, and whether it would hurt its maker.

use fathom_kit::table::Preview;
use fathom_machine::Refusal;

use super::super::post::Post;
use super::Scene;
use crate::captain_sonar::rules::{
    Action, Breakdowns, Clue, Crew, Kind, SINKING_DAMAGE, Station, Symbol, Upshot, blast,
};
use crate::compass::Direction;
use crate::dots::Dot;
use crate::wording::capitalised;

/// What a symbol of each kind stops.
pub const STOPPED: [&str; 4] = ["torpedo and mine", "drone and sonar", "silence", "nothing"];

/// What a heading means for the Engineer's panel of that name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Risk {
    /// So many more moves that way can be made without damage.
    Safe(usize),
    /// One of its symbols would complete a wire.
    Mends,
    /// Its last symbol would go.
    Damage,
}

impl Risk {
    pub fn of(breakdowns: Breakdowns, way: Direction) -> Self {
        let mut free = breakdowns.free_in(way);
        if free.any(|symbol| upshot(breakdowns, symbol) == Upshot::Repair) {
            return Self::Mends;
        }
        match breakdowns.free_in(way).count() {
            0 | 1 => Self::Damage,
            free => Self::Safe(free - 1),
        }
    }

    /// Short enough for a button.
    pub fn label(self) -> String {
        match self {
            Self::Safe(moves) => format!("{moves} safe"),
            Self::Mends => "can mend".into(),
            Self::Damage => "1 damage".into(),
        }
    }
}

pub fn upshot(mut breakdowns: Breakdowns, symbol: Symbol) -> Upshot {
    breakdowns.cross(symbol)
}

/// Whether a boat that moved to a dot would have no way on from it.
pub fn is_dead_end(post: &Post, crew: &Crew, dot: Dot) -> bool {
    let open = crew.open_water(&post.view.map);
    Direction::ALL.into_iter().all(|way| !open.has(dot.step(way)))
}

/// Whether the station here that would take an action may do so now.
pub fn permission(post: &Post, action: Action) -> Result<(), Refusal> {
    let station = match action {
        Action::Cross(_) => Station::Engineer,
        Action::Drone(_) | Action::Sonar if !post.holds(Station::Captain) => Station::Mate,
        _ => Station::Captain,
    };
    post.view.allows(post.side, station, action)
}

/// How likely a blast is to do damage, if a computer at the radio can tell.
pub fn chance_of_a_hit(post: &Post, at: Dot) -> Option<String> {
    let plot = post.has_computer_radio().then(|| &post.plots.0[1 - post.side])?;
    let odds = plot.odds();
    let within = plot.places() & at.block();
    let percent = 100.0 * within.iter().map(|dot| odds[dot.index()]).sum::<f32>();
    Some(if plot.places() == at.into() {
        "a sure direct hit".into()
    } else if within == plot.places() {
        "a sure hit".into()
    } else if within.is_empty() {
        "a sure miss".into()
    } else {
        format!("{:.0}% to hit", percent.clamp(1.0, 99.0))
    })
}

/// The truth, then the lie.
pub fn truth_and_lie(post: &Post, crew: &Crew, [a, b]: [Clue; 2]) -> [Clue; 2] {
    if Clue::truths(&post.view.map, crew.at()).contains(&a) { [a, b] } else { [b, a] }
}

/// An action as an order, such as "fire at C5".
pub fn order(action: Action) -> String {
    match action {
        Action::Start(dot) => format!("start at {dot}"),
        Action::Head(way) => format!("head {way}"),
        Action::Torpedo(dot) => format!("fire at {dot}"),
        Action::Mine(dot) => format!("drop it at {dot}"),
        Action::Detonate(dot) => format!("set off {dot}"),
        Action::Drone(sector) => format!("search sector {sector}"),
        Action::Sonar => "use sonar".into(),
        Action::Silence(None) => "stay put".into(),
        Action::Silence(Some((way, dots))) => format!("run {dots} {way}"),
        Action::Answer(_) => "answer".into(),
        Action::Cross(_) => "cross it out".into(),
        _ => action.to_string(),
    }
}

/// An action and what would come of it, or why it cannot be taken.
pub fn preview(scene: Scene, crew: &Crew, action: Action) -> Preview {
    let post = scene.post;
    if let Err(refusal) = permission(post, action) {
        return Preview::note(format!("Cannot {}. {refusal}", order(action)));
    }
    let order = capitalised(&order(action));
    let hurts = |words: String, damage: u8| {
        let sinks = post.view.boats[post.side].damage + damage >= SINKING_DAMAGE;
        let cost = if sinks { "sinks us".into() } else { format!("costs us {damage} damage") };
        Preview::warning(format!("{words} {cost}!"))
    };
    match action {
        Action::Head(way) | Action::Silence(Some((way, _))) => {
            let is_trapped =
                action == Action::Head(way) && is_dead_end(post, crew, crew.at().step(way));
            match Risk::of(crew.breakdowns, way) {
                Risk::Damage => hurts(format!("{order}: that fills the {way} panel, and"), 1),
                _ if is_trapped => {
                    Preview::warning(format!("{order}: a dead end, so we must surface."))
                }
                Risk::Mends => Preview::of(format!("{order}: the Engineer can mend a wire.")),
                Risk::Safe(1) => Preview::of(format!("{order}: the last safe move that way.")),
                Risk::Safe(moves) => {
                    Preview::of(format!("{order}: {moves} moves that way are safe."))
                }
            }
        }
        Action::Torpedo(dot) | Action::Detonate(dot) => {
            let chance =
                chance_of_a_hit(post, dot).map_or(String::new(), |words| format!(": {words}"));
            match blast(dot, crew.at()) {
                0 => Preview::of(format!("{order}{chance}.")),
                damage => hurts(format!("{order}{chance}. The blast"), damage),
            }
        }
        Action::Cross(symbol) => match upshot(crew.breakdowns, symbol) {
            Upshot::Damage => hurts("Crossing this one out".into(), 1),
            Upshot::Repair => Preview::of("This one completes its wire, and mends all four."),
            Upshot::Nothing if symbol.kind() == Kind::Radiation => {
                let count = crew.breakdowns.count(Kind::Radiation) + 1;
                Preview::of(format!("This one stops nothing, but is radiation {count} of 6."))
            }
            Upshot::Nothing => {
                Preview::of(format!("This one stops {}.", STOPPED[symbol.kind() as usize]))
            }
        },
        Action::Answer(clues) => {
            let [truth, lie] = truth_and_lie(post, crew, clues);
            Preview::of(format!("The truth is {truth}, and the lie is {lie}."))
        }
        _ => Preview::of(format!("{order}.")),
    }
}
