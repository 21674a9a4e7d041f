//! Where one boat may be, as the other side sees it.

use crate::captain_sonar::plot::Field;
use crate::captain_sonar::rules::{Clue, LONGEST_SILENCE, Map, run};
use crate::compass::Direction;
use crate::dots::{Dot, Dots};

#[derive(Clone)]
pub struct Picture {
    pub odds: Field,
    pub places: Dots,
    /// The expected damage of a blast on each dot.
    pub hits: Field,
    /// The dot of water where that is highest.
    pub best_aim: Dot,
    /// How many dots the odds are as good as spread evenly over.
    pub cover: f32,
}

/// The expected damage of a blast on each dot, to boats with these odds.
pub fn blasts(odds: &Field) -> Field {
    const ROW: usize = 16;
    // The last column and row of a field are never on the map, so nothing wraps round.
    let mut rows = [0.0; 256 + ROW];
    rows[ROW] = odds[0] + odds[1];
    for dot in 1..255 {
        rows[ROW + dot] = odds[dot - 1] + odds[dot] + odds[dot + 1];
    }
    let mut hits = [0.0; 256];
    for dot in 0..256 - ROW {
        hits[dot] = odds[dot] + rows[dot] + rows[ROW + dot] + rows[2 * ROW + dot];
    }
    hits
}

impl Picture {
    /// The weights need not add up to 1. A dot may come more than once.
    pub fn new(weights: impl IntoIterator<Item = (Dot, f32)>, map: &Map) -> Self {
        let mut odds = [0.0; 256];
        let mut places = Dots::NONE;
        let mut total = f32::MIN_POSITIVE;
        for (dot, weight) in weights {
            odds[dot.index()] += weight;
            places = places | dot;
            total += weight;
        }
        let mut squares = 0.0;
        for dot in places.iter() {
            odds[dot.index()] /= total;
            squares += odds[dot.index()] * odds[dot.index()];
        }
        let hits = blasts(&odds);
        let best_aim = best_of(places.widened() & map.water, &hits).unwrap_or_default();
        Self { odds, places, hits, best_aim, cover: 1.0 / squares.max(0.004) }
    }

    pub fn weights(&self) -> impl Iterator<Item = (Dot, f32)> + Clone {
        self.places.iter().map(|dot| (dot, self.odds[dot.index()]))
    }

    /// The expected damage of the best blast.
    pub fn sharpness(&self) -> f32 {
        self.hits[self.best_aim.index()]
    }

    pub fn chance_of(&self, dots: Dots) -> f32 {
        (dots & self.places).iter().map(|dot| self.odds[dot.index()]).sum()
    }

    /// The picture once the boat is known to be on one of some dots.
    pub fn within(&self, dots: Dots, map: &Map) -> Self {
        Self::new((dots & self.places).iter().map(|dot| (dot, self.odds[dot.index()])), map)
    }

    /// The answers to sonar that a boat on a dot may give, each with the share of the odds it keeps.
    pub fn answers(&self, at: Dot, map: &Map) -> Vec<([Clue; 2], f32)> {
        let truths = Clue::truths(map, at);
        let places: Vec<_> =
            self.weights().map(|(dot, odds)| (Clue::truths(map, dot), odds)).collect();
        let mut answers = Vec::new();
        for truth in truths {
            for lie in
                Clue::all(map).filter(|lie| lie.kind() != truth.kind() && !truths.contains(lie))
            {
                let fits = |clues: &[Clue; 3]| {
                    (clues[truth.kind()] == truth) != (clues[lie.kind()] == lie)
                };
                let kept = places.iter().filter(|place| fits(&place.0)).map(|place| place.1).sum();
                answers.push(([truth, lie], kept));
            }
        }
        answers
    }
}

/// The dot with the highest number in a field.
pub fn best_of(dots: Dots, field: &Field) -> Option<Dot> {
    dots.iter()
        .reduce(|best, dot| if field[dot.index()] > field[best.index()] { dot } else { best })
}

/// Our own boat as the enemy sees it, with enough of the routes to follow it for a move or two.
pub struct Trails(Vec<Trail>);

struct Trail {
    at: Dot,
    /// The water that a boat there may enter.
    open: Dots,
    chance: f32,
}

impl Trails {
    pub fn new(routes: Vec<(Dot, Dots)>, odds: &Field, map: &Map) -> Self {
        let trail = |(at, route): (Dot, Dots)| Trail {
            at,
            open: map.water - route,
            chance: odds[at.index()],
        };
        Self(routes.into_iter().map(trail).filter(|trail| trail.chance > 0.0).collect())
    }

    pub fn picture(&self, map: &Map) -> Picture {
        Picture::new(self.0.iter().map(|trail| (trail.at, trail.chance)), map)
    }

    /// So many places, spread by their chances, each with the water that is open from there.
    pub fn spread_evenly(&self, count: usize) -> Vec<(Dot, Dots)> {
        let stride = self.0.iter().map(|trail| trail.chance).sum::<f32>() / count as f32;
        let mut to_next = stride / 2.0;
        let mut places = Vec::new();
        for trail in &self.0 {
            to_next -= trail.chance;
            if to_next <= 0.0 {
                places.push((trail.at, trail.open));
                to_next = to_next.rem_euclid(stride);
            }
        }
        places
    }

    pub fn after_heading(&self, way: Direction) -> Self {
        let step = |trail: &Trail| {
            let at = trail.at.step(way);
            trail.open.has(at).then(|| Trail { at, open: trail.open - at, ..*trail })
        };
        Self(self.0.iter().filter_map(step).collect())
    }

    pub fn after_silence(&self, map: &Map) -> Picture {
        let mut ends = Vec::new();
        for trail in &self.0 {
            let first = ends.len();
            ends.push((trail.at, trail.chance));
            for way in Direction::ALL {
                let open =
                    run(trail.at, way, LONGEST_SILENCE).take_while(|&dot| trail.open.has(dot));
                ends.extend(open.map(|dot| (dot, trail.chance)));
            }
            let count = (ends.len() - first) as f32;
            for (_, chance) in &mut ends[first..] {
                *chance /= count;
            }
        }
        Picture::new(ends, map)
    }
}
