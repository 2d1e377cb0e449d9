//! Reads a whole file, and checks that its cards agree.

use std::collections::HashMap;

use chesshall_words::{Message, message};

use super::columns::expand_tabs;
use super::settings::{Note, Noted, Settings};
use super::{Error, Report, in_round, player, teams};
use crate::{Acceleration, Colour, Entry, Outcome, Player, Points, System, TieBreak, Tournament};

/// Room for a record that lists every player.
const LONGEST_LINE: usize = 64 << 10;

/// Where a player's record stands, and the points written there.
#[derive(Clone, Copy)]
struct Record {
    line: usize,
    points: Option<Points>,
}

/// By start number.
type Records = HashMap<u32, Record>;

/// Reads a file in any usual encoding. Unknown records are passed over, and points are worked out from the results.
///
/// # Errors
/// When there is no player, a line is malformed, or two players' cards disagree about their game.
pub fn read(bytes: &[u8]) -> Result<Report, Error> {
    let text = chesshall_text::decode(bytes);
    let mut settings = Settings::default();
    let mut players = vec![];
    let mut records = Records::new();
    let has_teams =
        teams::is_of_teams(text.lines().map(|line| line.trim_start_matches(chesshall_text::is_invisible).trim()));
    let mut team_lines = vec![];
    for (line, number) in text.lines().zip(1..) {
        let at_line = |fault| Error::Line { line: number, fault };
        if line.len() > LONGEST_LINE {
            return Err(at_line(message!("trf-line-too-long", most = LONGEST_LINE >> 10)));
        }
        let line = expand_tabs(line.trim_start_matches(chesshall_text::is_invisible)).replace(char::is_control, " ");
        let line = line.trim();
        if line.starts_with("001") && !line[3..].starts_with(|next: char| next.is_ascii_digit()) {
            let (player, points) = player::read(line).map_err(at_line)?;
            if let Some(first) = records.insert(player.no, Record { line: number, points }) {
                return Err(at_line(message!("trf-start-number-twice", no = player.no, first = first.line)));
            }
            players.push(player);
        } else if has_teams && teams::takes(line) {
            team_lines.push((number, line.to_owned()));
        } else {
            settings.read(number, line).map_err(at_line)?;
        }
    }
    if players.is_empty() {
        return Err(Error::NoPlayers);
    }
    if let Some(line) = settings.ranks_by_line.filter(|_| !players.is_sorted_by_key(|player| player.no)) {
        return Err(Error::Line { line, fault: message!("trf-ranked-by-line") });
    }
    players.sort_by_key(|player| player.no);
    settings.report.tournament.players = players;
    if !has_teams {
        set_aside_early_byes(&mut settings.report, &records);
    }
    let stated_colour = settings.initial_colour;
    let mut report = settle(settings)?;
    let tournament = &report.tournament;
    for player in &tournament.players {
        agrees(tournament, player).map_err(|fault| Error::Line { line: records[&player.no].line, fault })?;
    }
    if let [first, others @ ..] = &lines_with_other_points(tournament, &records)[..] {
        report.warn(*first, message!("trf-points-differ", others = others.len()));
    }
    if has_teams {
        let lines: Vec<_> = team_lines.iter().map(|(number, line)| (*number, line.as_str())).collect();
        report.teams = Some(teams::read(&lines, &mut report, stated_colour, |no| records[&no].line));
    }
    Ok(report)
}

/// Programs differ on whether the points column counts byes ahead, a round in progress and open games, so any will do.
fn lines_with_other_points(tournament: &Tournament, records: &Records) -> Vec<usize> {
    let paired = tournament.rounds_paired();
    let scoring = &tournament.scoring;
    let mut last = tournament.players.iter().filter_map(|player| player.entry(paired));
    let complete = paired - u32::from(last.any(|entry| entry.outcome.is_open()));
    let could_have = |player: &Player, written: Points, after: u32| {
        let with_open_games_at = |open: Points| {
            player.card(after).map(|entry| if entry.outcome.is_open() { open } else { scoring.of(entry.outcome) }).sum()
        };
        let totals = [Points::ZERO, scoring.of(Outcome::Adjourned)].map(with_open_games_at);
        totals
            .into_iter()
            .chain([tournament.points(player, after)])
            .any(|real| (written - real).hundredths().abs() <= 5)
    };
    let line = |player: &Player| {
        let Record { line, points: written } = records[&player.no];
        let rounds = [complete, paired, paired + 1, player.rounds.len() as u32];
        written.filter(|&written| !rounds.into_iter().any(|after| could_have(player, written, after))).map(|_| line)
    };
    tournament.players.iter().filter_map(line).collect()
}

/// The odd field's bye in a round that has no games yet was given ahead, so its holder sits that round out.
fn set_aside_early_byes(report: &mut Report, lines: &Records) {
    let Tournament { players, scoring, .. } = &mut report.tournament;
    let has_opponent = |entry: &Option<Entry>| entry.is_some_and(|entry| entry.opponent.is_some());
    let paired = players.iter().filter_map(|player| player.rounds.iter().rposition(has_opponent)).max();
    let alike =
        [Outcome::FullBye, Outcome::HalfBye, Outcome::Absent].into_iter().find(|&bye| scoring.of(bye) == scoring.bye);
    let mut early = None;
    for player in players {
        let ahead = player.rounds.iter_mut().skip(paired.map_or(0, |index| index + 1)).flatten();
        for entry in ahead.filter(|entry| entry.outcome == Outcome::PairingBye) {
            entry.outcome = alike.unwrap_or(Outcome::FullBye);
            early = early.or(Some(player.no));
        }
    }
    if let Some(no) = early {
        let warning = if alike.is_some() { message!("trf-early-bye") } else { message!("trf-early-bye-as-win") };
        report.warn(lines[&no].line, warning);
    }
}

/// Applies what had to wait until the whole file was read.
fn settle(settings: Settings) -> Result<Report, Error> {
    let Settings { mut report, initial_colour, tiebreaks, virtual_points, notes, system, .. } = settings;
    system.apply(&mut report);
    let tournament = &mut report.tournament;
    let paired = tournament.rounds_paired();
    for Noted { line, no, note } in notes {
        let unknown = || Error::Line { line, fault: message!("trf-no-such-player", no) };
        let player = tournament.player_mut(no).ok_or_else(unknown)?;
        match note {
            Note::Withdrawn => player.withdrawn = true,
            Note::Disqualified => {
                player.withdrawn = true;
                player.disqualified = true;
            }
            Note::SparedThrough(round) => player.spared_through = round,
            Note::Bye(round, outcome) => {
                let round = round.unwrap_or(paired + 1);
                if player.entry(round).is_none() {
                    tournament.set_bye(round, no, outcome);
                }
            }
        }
    }
    if !virtual_points.is_empty() {
        tournament.acceleration = Acceleration::Listed(virtual_points);
    }
    tournament.scoring.adjourned.take_if(|points| *points == tournament.scoring.draw);
    if tournament.rounds != 0 {
        tournament.rounds = tournament.rounds.max(paired);
    }
    if tournament.system == System::RoundRobin
        && System::DoubleRoundRobin.rounds_for(tournament.players.len()) == Some(tournament.rounds.max(paired))
    {
        tournament.system = System::DoubleRoundRobin;
    }
    tournament.initial_colour = initial_colour.or_else(|| first_colour(tournament)).unwrap_or_default();
    tournament.tiebreaks = tiebreaks.unwrap_or_else(|| TieBreak::usual(tournament.system));
    Ok(report)
}

fn first_colour(tournament: &Tournament) -> Option<Colour> {
    let paired =
        tournament.players.iter().filter_map(|player| player.entry(1)).filter(|entry| !entry.outcome.is_requested());
    paired
        .enumerate()
        .find_map(|(place, entry)| entry.colour.map(|colour| if place % 2 == 0 { colour } else { !colour }))
}

fn agrees(tournament: &Tournament, player: &Player) -> Result<(), Message> {
    for (entry, round) in player.card(player.rounds.len() as u32).zip(1..) {
        let Some(no) = entry.opponent else { continue };
        let Some(opponent) = tournament.player(no).filter(|_| no != player.no) else {
            return Err(in_round(round, &message!("trf-opponent-unknown", no)));
        };
        let other = opponent.entry(round).unwrap_or_default();
        let scored = |outcome| matches!(outcome, Outcome::Win | Outcome::ForfeitWin);
        let fault = if other.opponent != Some(player.no) {
            message!("trf-opponent-differs", no)
        } else if entry.colour.is_some() && entry.colour == other.colour && entry.outcome.is_played() {
            message!("trf-opponent-same-colour", no)
        } else if entry.outcome == Outcome::Win && scored(other.outcome) {
            message!("trf-opponent-won-too", no)
        } else {
            continue;
        };
        return Err(in_round(round, &fault));
    }
    Ok(())
}
