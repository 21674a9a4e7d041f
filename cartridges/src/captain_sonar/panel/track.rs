//! The Radio Operator's transparent sheet: the enemy's track, to slide over the map.
//!
//! A silence breaks the track, so each piece slides by itself.

use fathom_machine::{FileFault, Ledger, Stroke};

use super::post::Post;
use crate::captain_sonar::rules::Deed;
use crate::compass::Square;
use crate::dots::Dot;

/// The map on the Radio Operator's screen. A stroke there slides the track, and never steers.
pub const PANE: &str = "track";

#[derive(Clone, Default)]
pub struct Transparency {
    /// Where each piece begins, once it has been slid.
    starts: Vec<Square>,
    /// The piece under the stylus, and where that last was.
    grip: Option<(usize, Dot)>,
}

impl Transparency {
    /// Oldest first. One that has not been slid begins where the last ended.
    pub fn pieces(&self, post: &Post) -> Vec<Vec<Square>> {
        let map = &post.view.map;
        let mut pieces = Vec::new();
        let start =
            |index: usize, otherwise| vec![self.starts.get(index).copied().unwrap_or(otherwise)];
        let mut piece = start(0, Square::new(map.width / 2, map.height / 2));
        for event in post.view.log.iter().filter(|event| event.side != post.side) {
            let end = piece[piece.len() - 1];
            match event.deed {
                Deed::Headed { direction } => piece.push(end.towards(direction, 1)),
                Deed::Silence => {
                    let on_the_map =
                        Square::new(end.x.clamp(0, map.width - 1), end.y.clamp(0, map.height - 1));
                    let next = start(pieces.len() + 1, on_the_map);
                    pieces.push(std::mem::replace(&mut piece, next));
                }
                _ => {}
            }
        }
        pieces.push(piece);
        pieces
    }

    pub fn save(&self, ledger: &mut Ledger) {
        self.starts.iter().for_each(|start| ledger.put_list("track", [start.x, start.y]));
    }

    pub fn load(&mut self, saved: &Ledger) -> Result<(), FileFault> {
        let starts = saved
            .all("track")
            .map(|mut at| Ok(Square::new(at.number(0..=15)?, at.number(0..=15)?)));
        self.starts = starts.collect::<Result<_, _>>()?;
        Ok(())
    }

    /// Where the sheet now puts the enemy.
    pub fn end(&self, post: &Post) -> Option<Dot> {
        let end = self.pieces(post).pop()?.pop()?;
        Dot::new(end.x, end.y)
    }

    pub fn slide(&mut self, post: &Post, by: (i32, i32)) {
        self.slide_piece(post, self.pieces(post).len() - 1, by);
    }

    /// Returns where the enemy is put when the stylus lifts.
    pub fn drag(&mut self, post: &Post, stroke: Stroke, at: Dot) -> Option<Dot> {
        if stroke == Stroke::Down {
            let pieces = self.pieces(post);
            let touched = (0..pieces.len())
                .rev()
                .take(2)
                .find(|&index| pieces[index].contains(&Square::new(at.x(), at.y())));
            self.grip = Some((touched.unwrap_or(pieces.len() - 1), at));
        }
        let (index, last) = self.grip.take()?;
        self.slide_piece(post, index, (at.x() - last.x(), at.y() - last.y()));
        self.grip = (stroke != Stroke::Up).then_some((index, at));
        self.end(post).filter(|_| stroke == Stroke::Up)
    }

    /// Its start stays on the map, so that it cannot be lost.
    fn slide_piece(&mut self, post: &Post, index: usize, (dx, dy): (i32, i32)) {
        let map = &post.view.map;
        let pieces = self.pieces(post);
        self.starts = pieces.iter().filter_map(|piece| piece.first().copied()).collect();
        if let Some(start) = self.starts.get_mut(index) {
            *start = Square::new(
                (start.x + dx).clamp(0, map.width - 1),
                (start.y + dy).clamp(0, map.height - 1),
            );
        }
    }
}
