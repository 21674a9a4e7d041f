//! `exec:COMMAND` as a player. This is the only place where text becomes a command, and only the
//! command line's own arguments are brought here.

use fathom_machine::{Options, Player, Seat};
use fathom_tools::Error;

const PREFIX: &str = "exec:";

/// The command, if a player is one.
pub(super) fn command(player: &str) -> Result<Option<&str>, Error> {
    match player
        .trim()
        .split_at_checked(PREFIX.len())
        .filter(|(prefix, _)| prefix.eq_ignore_ascii_case(PREFIX))
    {
        Some((_, "")) => Err(Error::bad_input("exec: needs a command after it")),
        split => Ok(split.map(|(_, command)| command)),
    }
}

/// A comma belongs to a command unless another player follows it.
fn players(list: &str) -> Result<Vec<String>, Error> {
    let mut players: Vec<String> = Vec::new();
    for piece in list.split(',') {
        let is_a_player = piece.parse::<Player>().is_ok() || command(piece)?.is_some();
        match players.last_mut() {
            Some(last) if !is_a_player && command(last)?.is_some() => last.extend([",", piece]),
            _ => players.push(piece.into()),
        }
    }
    Ok(players)
}

/// Sets options, with `bot` in place of each command. Returns the seats' commands.
pub(super) fn assign(
    options: &mut Options,
    settings: &[String],
) -> Result<Vec<(Seat, String)>, Error> {
    let mut of_sides = Vec::new();
    let mut of_seats = Vec::new();
    for setting in settings {
        let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
        let name = name.trim().to_lowercase();
        let plain = match (name.strip_prefix("seat."), command(value)?) {
            (Some(seat), Some(command)) => {
                of_seats.push((
                    options.seating().find(seat).map_err(Error::bad_input)?,
                    command.into(),
                ));
                format!("{name}={}", Player::Bot)
            }
            _ if name == "players" => {
                let mut players = players(value)?;
                for (side, player) in players.iter_mut().enumerate() {
                    let Some(command) = command(player)?.map(str::to_owned) else { continue };
                    let seats = options.seating().iter().filter(|(_, spec)| spec.side == side);
                    of_sides.extend(seats.map(|(seat, _)| (seat, command.clone())));
                    *player = Player::Bot.to_string();
                }
                format!("players={}", players.join(","))
            }
            _ => setting.clone(),
        };
        super::assign(options, &[plain])?;
    }
    Ok([of_sides, of_seats].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_keeps_its_commas_and_its_case() {
        assert_eq!(
            players("EXEC:Bot -x 1,2,cpu3,exec:b").unwrap(),
            ["EXEC:Bot -x 1,2", "cpu3", "exec:b"]
        );
        assert_eq!(command(" EXEC:Bot -x 1,2"), Ok(Some("Bot -x 1,2")));
    }
}
