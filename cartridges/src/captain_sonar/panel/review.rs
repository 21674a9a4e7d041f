//! A step of a review: one announcement, with both boats, their mines and their gauges in sight.

use fathom_machine::{Outputs, Viewer};

use super::post::Post;
use super::{ControlRoom, displays, table};
use crate::captain_sonar::CaptainSonar;
use crate::captain_sonar::rules::{Deed, Event};
use crate::dots::Dots;
use crate::duel::Hindsight;

pub fn is_worth_a_step(event: Event) -> bool {
    let is_routine = matches!(
        event.deed,
        Deed::Stopped | Deed::Sonar | Deed::Upkept | Deed::Ended | Deed::Traced
    );
    event.deed.is_announced() && !is_routine
}

pub fn step(hindsight: &Hindsight<CaptainSonar>) -> Option<Outputs> {
    let room = ControlRoom::new(hindsight.sight);
    let post = Post::new(hindsight.sight, Viewer::Referee)?;
    let sheet = table::review(&room, &post);
    let routes = post.view.crews.iter().flatten().flat_map(|crew| crew.route.iter().copied());
    let picture =
        displays::on_the_map(&post.view.map, post.view.map.islands() | routes.collect::<Dots>());
    Some(Outputs::still(picture, displays::led(&room, &post), sheet))
}
