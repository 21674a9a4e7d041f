//! Guests coming and going.

use std::io;

use super::{Host, Hosting, News};
use crate::link::guest_connection::GuestConnection;
use crate::link::member::Member;
use crate::link::message_stream::MessageStream;
use crate::link::protocol::{FromHost, Hello, VERSION};

const TICKET_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;

impl Host {
    pub(super) fn admit_callers(&mut self) {
        let is_known = |ticket: &str| self.roster.with_ticket(ticket).is_some();
        for (stream, hello) in self.acceptor.admit(is_known) {
            match self.find_or_add(&hello) {
                Ok(index) => self.welcome(index, stream, &hello),
                Err(reason) => GuestConnection::new(stream).say_goodbye(&reason),
            }
        }
    }

    /// The member that a caller is, or why it cannot be one.
    fn find_or_add(&mut self, hello: &Hello) -> Result<usize, String> {
        if hello.version != VERSION {
            return Err(format!(
                "the host speaks version {VERSION} of the link, not {}",
                hello.version
            ));
        }
        if let Some(index) = self.roster.with_ticket(&hello.ticket) {
            return Ok(index);
        }
        let is_late = self.game.is_some();
        let is_a_ticket = TICKET_LENGTHS.contains(&hello.ticket.len())
            && hello.ticket.chars().all(|letter| letter.is_ascii_alphanumeric());
        let needs_a_seat = !hello.knows_rooms || (!is_late && !hello.seats.is_empty());
        if is_late && needs_a_seat {
            return Err("the game has begun, and has no seat of yours".into());
        } else if !is_a_ticket {
            return Err("a ticket is 16 to 64 letters and digits".into());
        } else if needs_a_seat && self.roster.best_free_seat().is_none() {
            return Err("the game is full".into());
        }

        let is_for_one_game = matches!(self.hosting, Hosting::OneGame(_));
        let member = Member {
            ticket: Some(hello.ticket.clone()),
            is_ready: hello.is_ready && is_for_one_game,
            ..Member::default()
        };
        let index =
            self.roster.add(member, &hello.name, if is_late { &[] } else { &hello.seats })?;
        if !is_late && !hello.is_phone {
            self.roster.find_a_seat(index);
        }
        Ok(index)
    }

    fn welcome(&mut self, index: usize, mut stream: MessageStream, hello: &Hello) {
        let member = &mut self.roster.members[index];
        if let Some(old) = member.connection.take() {
            old.say_goodbye("your ticket has been used from somewhere else");
        }
        // If this fails, so does the next thing that is sent.
        stream
            .send(&FromHost::Welcome {
                cartridge: self.spec.name.clone(),
                rate: self.rate,
                heard: member.heard,
                fits_paper: true,
            })
            .ok();
        member.connection = Some(GuestConnection::new(stream));
        member.absent_since = None;
        member.knows_rooms = hello.knows_rooms;
        member.is_phone = hello.is_phone;
        member.is_ready |= !hello.knows_rooms;
        if let Some(game) = &mut self.game {
            game.release_keys(member.handset);
        }
        self.news.push(News::Joined { name: member.name.clone() });
    }

    /// A member's connection has broken. Only seats in a game are kept for it.
    pub(super) fn lose(&mut self, index: usize, cause: &io::Error) {
        let member = &mut self.roster.members[index];
        self.news.push(News::Left { name: member.name.clone(), reason: cause.to_string() });
        member.connection = None;
        member.absent_since.get_or_insert(self.storage.platform().now());
        if self.game.is_none() || member.seats.is_empty() {
            self.roster.members.remove(index);
        }
    }

    /// Sends away the guests for whom a test holds, and forgets them.
    pub(super) fn send_away(&mut self, reason: &str, is_to_go: impl Fn(&Member) -> bool) {
        for member in self.roster.members.extract_if(.., |member| is_to_go(member)) {
            if let Some(connection) = member.connection {
                connection.say_goodbye(reason);
                self.news.push(News::Left { name: member.name, reason: reason.into() });
            }
        }
    }
}
