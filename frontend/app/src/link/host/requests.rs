//! What members say to the host, and who may say it.

use fathom_machine::{Input, Machine, Match, Pen, Seat, Sheet};

use super::{Host, Hosting, News};
use crate::link::member::Member;
use crate::link::protocol::{FromGuest, plain};
use crate::link::room::{Lead, RoomRequest, Signal};

/// Keys that were on their way when the game paused still count, up to this many.
const MOST_INPUTS_IN_A_PAUSE: u64 = 128;
const LONGEST_SIGNAL: usize = 40;

impl Host {
    pub fn rename(&mut self, name: &str) {
        self.hear_own(FromGuest::Name(name.into()));
    }

    pub fn input(&mut self, input: Input) {
        self.hear_own(FromGuest::Input(input));
    }

    /// A request of the host's own player.
    pub fn request(&mut self, request: RoomRequest) {
        self.hear_own(FromGuest::Room(request));
    }

    fn hear_own(&mut self, message: FromGuest) {
        if let Some(own) = self.roster.own() {
            self.hear(own, message);
            self.own_room = self.room_for(self.roster.own(), &self.common_room());
        }
    }

    /// A leader's message can take members out, so each is found again by its ticket.
    pub(super) fn hear_guests(&mut self) {
        let mut heard = Vec::new();
        for member in &mut self.roster.members {
            if let Some((connection, ticket)) =
                member.connection.as_mut().zip(member.ticket.as_ref())
            {
                let mut messages = Vec::new();
                let listened = connection.listen(&mut messages);
                if !messages.is_empty() || listened.is_err() {
                    heard.push((ticket.clone(), messages, listened));
                }
            }
        }
        for (ticket, messages, listened) in heard.into_iter().rev() {
            for message in messages {
                if let Some(index) = self.roster.with_ticket(&ticket) {
                    self.hear(index, message);
                }
            }
            if let Some((index, cause)) = self.roster.with_ticket(&ticket).zip(listened.err()) {
                self.lose(index, &cause);
            }
        }
    }

    fn hear(&mut self, index: usize, message: FromGuest) {
        let member = &mut self.roster.members[index];
        match (message, &mut member.connection) {
            (FromGuest::Name(name), _) if self.game.is_none() || member.seats.is_empty() => {
                self.roster.rename(index, &name);
                let member = &self.roster.members[index];
                self.score.rename(&member.key(), &member.name);
            }
            (FromGuest::Seat(name), _) if self.game.is_none() => {
                if let Ok(seat) = self.spec.options.seating().find(&name) {
                    self.roster.sit(index, seat, true);
                }
            }
            (FromGuest::Input(input), _) => self.hear_input(index, input),
            (FromGuest::Room(request), _) if member.knows_rooms => {
                self.hear_request(index, request);
            }
            (FromGuest::Paper(paper), Some(connection)) => connection.set_paper(*paper),
            (FromGuest::Look { step, paper }, Some(connection)) => connection.look_at(step, *paper),
            (FromGuest::Review, Some(connection)) => {
                let review =
                    || self.game.as_ref()?.finished()?.current_match().and_then(Match::review);
                connection.send_review(review, member.is_phone);
            }
            _ => {}
        }
    }

    /// The handset that watchers look at is shared, so it takes no input.
    fn hear_input(&mut self, index: usize, input: Input) {
        let is_over = self.machine().is_some_and(Machine::is_over);
        let member = &mut self.roster.members[index];
        member.heard += 1;
        let Some(game) = &mut self.game else {
            member.shown = member.heard;
            return;
        };
        if member.seats.is_empty() {
            if is_over && matches!(input, Input::Click(name) if name == Sheet::NEW_GAME) {
                self.hear_request(index, RoomRequest::Lead(Lead::Lobby));
            }
        } else if member.heard - member.shown <= MOST_INPUTS_IN_A_PAUSE {
            if let Some(connection) = &mut member.connection {
                connection.note_input(&input);
            }
            game.input(member.handset, input);
        }
    }

    fn hear_request(&mut self, index: usize, request: RoomRequest) {
        let is_lobby = self.game.is_none();
        let member = &mut self.roster.members[index];
        match request {
            RoomRequest::Sit { seat, keeps_others }
                if seat < self.spec.options.seating().seats.len() =>
            {
                self.sit(index, Seat(seat), keeps_others);
            }
            RoomRequest::Watch if is_lobby => {
                member.leave_seats();
                member.only_watches = true;
            }
            RoomRequest::Watch => member.asks_for = None,
            RoomRequest::Ready(is_ready) if is_lobby && is_ready != member.is_ready => {
                member.is_ready = is_ready;
                if is_ready {
                    self.news.push(News::Ready { name: member.name.clone() });
                    self.roster.find_a_seat(index);
                }
            }
            RoomRequest::Away(is_away) => {
                member.absent_since = is_away.then(|| self.storage.platform().now());
            }
            RoomRequest::Pause(is_paused) if !is_lobby => {
                self.paused_by = is_paused.then(|| member.name.clone());
            }
            RoomRequest::Signal(signal) if !is_lobby => self.pass_on(index, signal),
            RoomRequest::Lead(order) if self.leader() == Some(index) => self.carry_out(order),
            _ => {}
        }
    }

    /// The host's own player, or else the first guest who can lead and has not long been away.
    pub(super) fn leader(&self) -> Option<usize> {
        let now = self.storage.platform().now();
        let first = |is_fit: &dyn Fn(&Member) -> bool| {
            self.roster.members.iter().position(|member| member.knows_rooms && is_fit(member))
        };
        match self.hosting {
            Hosting::InPerson(_) => self.roster.own(),
            Hosting::Room(_) => first(&|member| !member.is_long_gone(now)),
            Hosting::OneGame(_) if self.game.is_none() => None,
            // Here a leader only answers latecomers, so it is a player. With no player to ask, a
            // latecomer answers for itself once one has long been away: it may be that player.
            Hosting::OneGame(_) => {
                let is_a_player_lost = self.players().any(|member| member.is_long_gone(now));
                first(&|member| !member.seats.is_empty() && !member.is_absent())
                    .or_else(|| first(&|member| is_a_player_lost && !member.is_absent()))
            }
        }
    }

    pub(super) fn can_change(&self) -> bool {
        !matches!(self.hosting, Hosting::OneGame(_))
    }

    fn carry_out(&mut self, order: Lead) {
        match order {
            Lead::Answer { name, agrees } => {
                if let Some(index) = self.roster.named(&name) {
                    self.answer(index, agrees);
                }
            }
            _ if !self.can_change() => {}
            Lead::Start => self.start(),
            Lead::Lobby => self.go_to_the_lobby(),
            Lead::Cartridge(name) => self.change_cartridge(&name),
            Lead::Set { name, value } => self.set_option(&name, &value),
            Lead::Free(seat) => self.free(Seat(seat)),
            Lead::Remove(name) => {
                if let Some(index) = self.roster.named(&name) {
                    self.remove(index);
                }
            }
        }
    }

    /// Gives a signal to everybody on its sender's side, and to nobody else.
    fn pass_on(&mut self, sender: usize, mut signal: Signal) {
        let Some(side) = self.roster.side_of(sender) else { return };
        signal.from.clone_from(&self.roster.members[sender].name);
        signal.words = plain(&signal.words, LONGEST_SIGNAL);
        signal.point.take_if(|point| {
            point.x.unsigned_abs().max(point.y.unsigned_abs()) > Pen::REACH as u32
        });
        for index in 0..self.roster.members.len() {
            if self.roster.side_of(index) != Some(side) {
                continue;
            }
            let member = &mut self.roster.members[index];
            match &mut member.connection {
                Some(connection) if member.knows_rooms => connection.signal(signal.clone()),
                None if member.ticket.is_none() => {
                    self.signals.push(signal.clone());
                }
                _ => {}
            }
        }
    }
}
