//! Every record but the players'.

use chesshall_words::{Message, message};

use super::columns::{Columns, round_number, start_number};
use super::system::Named;
use super::{OWN_COMMENT, Report, brief};
use crate::{Colour, Forbidden, MOST_ROUNDS, Outcome, Points, TieBreak, VirtualPoints};

const MOST_TIEBREAKS: usize = 32;
/// How many byes, virtual points, forbidden pairs and the like a file may state in all.
pub(super) const MOST_ITEMS: usize = 200_000;

/// What a line says about single players, to be applied once they are all read.
#[derive(Clone, Copy)]
pub(super) enum Note {
    /// A bye in a round, or in the next to be paired.
    Bye(Option<u32>, Outcome),
    Withdrawn,
    Disqualified,
    SparedThrough(u32),
}

pub(super) struct Noted {
    pub(super) line: usize,
    pub(super) no: u32,
    pub(super) note: Note,
}

#[derive(Default)]
pub(super) struct Settings {
    pub(super) report: Report,
    pub(super) initial_colour: Option<Colour>,
    pub(super) tiebreaks: Option<Vec<TieBreak>>,
    pub(super) virtual_points: Vec<VirtualPoints>,
    pub(super) notes: Vec<Noted>,
    pub(super) system: Named,
    /// The line that asks for the players to be paired in the order of their lines.
    pub(super) ranks_by_line: Option<usize>,
    bye_is_stated: bool,
    order_is_stated: bool,
    items: usize,
}

pub(super) fn bye_kind(word: &str) -> Result<Outcome, Message> {
    match word.to_uppercase().as_str() {
        "F" => Ok(Outcome::FullBye),
        "H" => Ok(Outcome::HalfBye),
        "Z" => Ok(Outcome::Absent),
        _ => Err(message!("trf-not-a-bye", word = brief(word))),
    }
}

pub(super) fn points(word: &str) -> Result<Points, Message> {
    let points: Points = word.parse().map_err(|_| message!("trf-not-points", word = brief(word)))?;
    if points > Points::ONE.times(100) {
        return Err(message!("trf-too-many-points", points = points.to_string()));
    }
    Ok(points)
}

fn start_numbers(words: &[&str]) -> Result<Vec<u32>, Message> {
    words.iter().filter(|word| !word.trim_matches('0').is_empty()).map(|word| start_number(word)).collect()
}

impl Settings {
    pub(super) fn read(&mut self, number: usize, line: &str) -> Result<(), Message> {
        let own =
            line.strip_prefix(OWN_COMMENT).and_then(|rest| rest.trim().split_once(' ').or(Some((rest.trim(), ""))));
        let Some((code, value)) = own.or(line.split_at_checked(3)) else { return Ok(()) };
        let code = &*if own.is_some() { code.to_ascii_lowercase() } else { code.to_ascii_uppercase() };
        let value = value.trim();
        let words: Vec<&str> = value.split_whitespace().collect();
        let tournament = &mut self.report.tournament;
        let details = &mut tournament.details;
        let mut note = |players: &[&str], note: Note| -> Result<(), Message> {
            self.notes.extend(start_numbers(players)?.into_iter().map(|no| Noted { line: number, no, note }));
            Ok(())
        };
        match (code, &words[..]) {
            ("012", _) => details.name = value.to_owned(),
            ("022", _) => details.city = value.to_owned(),
            ("032", _) => details.federation = value.to_owned(),
            ("042", _) => details.first_day = value.to_owned(),
            ("052", _) => details.last_day = value.to_owned(),
            ("102", _) => details.arbiter = value.to_owned(),
            ("112", [_, ..]) => details.deputies.push(value.to_owned()),
            ("122", _) => details.time_control = value.to_owned(),
            ("222", _) => details.coded_time_control = value.to_owned(),
            ("132", _) => details.round_days = words.iter().map(|&day| day.to_owned()).collect(),
            ("092", [_, ..]) => self.system.in_words = value.to_owned(),
            ("192", [_, ..]) => self.system.code = value.to_owned(),
            ("142" | "XXR", [rounds, ..]) => tournament.rounds = round_number(rounds)?,
            ("152", [colour, ..]) => {
                self.initial_colour = Some(match colour.to_uppercase().as_str() {
                    "W" | "WHITE" => Colour::White,
                    "B" | "BLACK" => Colour::Black,
                    _ => return Err(message!("trf-not-an-initial-colour", word = brief(colour))),
                });
            }
            ("XXC", options) => {
                for &option in options {
                    match &*option.to_ascii_lowercase() {
                        "white1" => self.initial_colour = Some(Colour::White),
                        "black1" => self.initial_colour = Some(Colour::Black),
                        "rank" => self.ranks_by_line = Some(number),
                        _ => self.report.warn(number, message!("trf-option-not-applied", option = brief(option))),
                    }
                }
            }
            ("162", _) => {
                let spaced: String =
                    value.chars().flat_map(|c| if c.is_alphabetic() { vec![' ', c, ' '] } else { vec![c] }).collect();
                self.point_values(&spaced)?;
            }
            ("XXS", _) => self.point_values(&value.replace('=', " "))?,
            ("BBW" | "BBD" | "BBL" | "BBZ" | "BBU" | "BBF", [_]) => self.point_values(&format!("{code} {value}"))?,
            ("202", [_, ..]) if self.order_is_stated => {}
            ("202" | "212" | "tiebreaks", [_, ..]) => self.ranking(number, value, code != "202"),
            ("240", [kind, round, players @ ..]) => {
                let (outcome, round) = (bye_kind(kind)?, round_number(round)?);
                note(players, Note::Bye(Some(round), outcome))?;
            }
            ("XXZ", players) => note(players, Note::Bye(None, Outcome::Absent))?,
            ("250", [.., amount, first, last, from, to]) => self.virtual_points.push(VirtualPoints {
                points: points(amount)?,
                rounds: round_number(first)?..=round_number(last)?,
                players: start_number(from)?..=start_number(to)?,
            }),
            ("XXA", [player, ..]) => {
                let no = start_number(player)?;
                let columns = Columns::new(line);
                for (start, round) in (10..=columns.len()).step_by(5).zip(1..=MOST_ROUNDS) {
                    let amount = columns.text(start - 1..=start + 3);
                    if !amount.is_empty() && points(&amount)? > Points::ZERO {
                        self.virtual_points.push(VirtualPoints {
                            points: points(&amount)?,
                            rounds: round..=round,
                            players: no..=no,
                        });
                    }
                }
            }
            ("260", [first, last, players @ ..]) => {
                let rounds = round_number(first)?..=round_number(last)?;
                tournament.forbidden.push(Forbidden { players: start_numbers(players)?, rounds });
            }
            ("XXP", players) => {
                tournament.forbidden.push(Forbidden { players: start_numbers(players)?, rounds: 1..=MOST_ROUNDS })
            }
            ("240" | "250" | "260", [_, ..]) => return Err(message!("trf-too-few-fields", record = code)),
            ("299", [_, ..]) => return Err(message!("trf-irregular-points")),
            ("mess-hall", _) => self.system.is_mess_hall = true,
            ("keep-rounds", _) => tournament.keep_rounds = true,
            ("adjourned", [amount]) => tournament.scoring.adjourned = Some(points(amount)?),
            ("cutoffs", amounts) => {
                tournament.cutoffs = amounts.iter().map(|amount| points(amount)).collect::<Result<_, _>>()?
            }
            ("withdrawn", players) => note(players, Note::Withdrawn)?,
            ("disqualified", players) => note(players, Note::Disqualified)?,
            ("spared", [round, players @ ..]) => {
                let round = round_number(round)?;
                note(players, Note::SparedThrough(round))?;
            }
            _ => return Ok(()),
        }
        // Counted as they will be written out or worked through, where a group is all its pairs.
        self.items += match code {
            "260" | "XXP" => words.len().pow(2) / 2,
            "250" => self.virtual_points.last().map_or(0, |run| run.players.clone().count()),
            _ => words.len(),
        } + 1;
        if self.items > MOST_ITEMS {
            return Err(message!("trf-too-many-items", most = MOST_ITEMS));
        }
        Ok(())
    }

    /// Record 202 lists what follows the points. In 212 the points have a place of their own, as `PTS`.
    fn ranking(&mut self, line: usize, list: &str, is_whole_order: bool) {
        let mut known = vec![];
        let mut unknown = vec![];
        let mut before_points = None;
        for code in list.split([',', ';', ' ']).filter(|code| !code.is_empty()) {
            match code.parse::<TieBreak>() {
                _ if code.eq_ignore_ascii_case("PTS") => before_points = before_points.or(Some(known.len())),
                Ok(tiebreak) if known.len() < MOST_TIEBREAKS => known.push(tiebreak),
                _ => unknown.push(code),
            }
        }
        if !unknown.is_empty() {
            self.report.warn(line, message!("trf-tiebreaks-left-out", codes = brief(&unknown.join(", "))));
        }
        if is_whole_order && before_points.is_none() {
            self.report.warn(line, message!("trf-order-without-points"));
        }
        self.report.tournament.before_points = if is_whole_order { before_points.unwrap_or(known.len()) } else { 0 };
        self.tiebreaks = Some(known);
        self.order_is_stated = is_whole_order;
    }

    /// Reads names and amounts in turn.
    fn point_values(&mut self, text: &str) -> Result<(), Message> {
        let scoring = &mut self.report.tournament.scoring;
        let words: Vec<&str> = text.split_whitespace().collect();
        let mut implied = vec![];
        for pair in words.chunks(2) {
            let &[name, amount] = pair else { return Err(message!("trf-points-missing", name = brief(pair[0]))) };
            let amount = points(amount)?;
            match name.to_uppercase().as_str() {
                "W" | "WW" | "BBW" => scoring.win = amount,
                "D" | "WD" | "BBD" => scoring.draw = amount,
                "L" | "WL" | "BBL" => scoring.loss = amount,
                "A" | "Z" | "ZPB" | "BBZ" => scoring.absence = amount,
                "P" | "PAB" | "BBU" => {
                    scoring.bye = amount;
                    self.bye_is_stated = true;
                }
                "BW" | "FW" | "FPB" => implied.push((name, amount, Outcome::Win)),
                "BD" | "HPB" => implied.push((name, amount, Outcome::Draw)),
                "BL" => implied.push((name, amount, Outcome::Loss)),
                "FL" | "BBF" => implied.push((name, amount, Outcome::Absent)),
                "X" => scoring.adjourned = Some(amount),
                _ => return Err(message!("trf-not-a-scored-result", name = brief(name))),
            }
        }
        if !self.bye_is_stated {
            scoring.bye = scoring.win;
        }
        match implied.into_iter().find(|&(_, amount, usual)| amount != scoring.of(usual)) {
            Some((name, amount, usual)) => Err(message!(
                "trf-fixed-worth",
                name,
                amount = amount.to_string(),
                usual = scoring.of(usual).to_string()
            )),
            None => Ok(()),
        }
    }
}
