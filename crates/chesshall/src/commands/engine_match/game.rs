//! One game between two engines, judged by our rules.

use std::time::{Duration, Instant};

use chesshall_engine::uci::{Answer, Silence};
use chesshall_rules::pgn::{Node, Record, Score};
use chesshall_rules::{BySide, Game, Outcome, Side};

use super::player::Player;
use super::time_control::TimeControl;

/// A game that is still going after so many plies is a draw.
const MOST_PLIES: usize = 600;
/// The lead that stands for a mate.
const MATE: i32 = 30_000;
/// With adjudication, a game is won once both engines have seen the winning lead for so many plies.
const WINNING_PLIES: usize = 6;
/// It is drawn once neither has seen more than this for so many plies, from ply [`LATE`] on.
const LEVEL: (i32, usize) = (12, 16);
const LATE: usize = 80;

pub(super) struct Verdict {
    pub(super) winner: Option<Side>,
    /// A few words that are the same for every game that ends this way.
    pub(super) reason: String,
    /// The side whose engine failed, and has to be started again.
    pub(super) failed: Option<Side>,
}

impl Verdict {
    fn new(winner: Option<Side>, reason: &str) -> Self {
        Self { winner, reason: reason.to_owned(), failed: None }
    }

    fn of(outcome: Outcome) -> Self {
        Self::new(outcome.winner, serde_json::json!(outcome.ending).as_str().unwrap_or_default())
    }

    fn of_silence(game: &Game, side: Side, silence: Silence) -> Self {
        let verdict = match silence {
            Silence::Late => Self::of(game.flag_outcome(side)),
            Silence::Gone => Self::new(Some(!side), "engine-died"),
        };
        Self { failed: Some(side), ..verdict }
    }
}

pub(super) fn play(
    mut game: Game,
    mut players: BySide<&mut Player>,
    time_controls: BySide<TimeControl>,
    winning_pawns: Option<u8>,
) -> (Record, Verdict) {
    let mut record = Record::new(game.start().clone());
    record.main.moves.extend(game.moves().map(Node::new));
    let verdict = play_out(&mut game, &mut record.main.moves, &mut players, time_controls, winning_pawns);
    record.set_tag("White", &players.white.name);
    record.set_tag("Black", &players.black.name);
    record.set_tag("Termination", &verdict.reason);
    record.score = Score::finished(verdict.winner);
    (record, verdict)
}

fn play_out(
    game: &mut Game,
    nodes: &mut Vec<Node>,
    players: &mut BySide<&mut Player>,
    mut time_controls: BySide<TimeControl>,
    winning_pawns: Option<u8>,
) -> Verdict {
    for side in Side::BOTH {
        if let Err(silence) = players[side].engine.begin_game() {
            return Verdict::of_silence(game, side, silence);
        }
    }
    // For White, as each engine gave them with its move.
    let mut scores = Vec::new();
    loop {
        if let Some(verdict) = judge(game).or_else(|| adjudicate(&scores, nodes.len(), winning_pawns?)) {
            return verdict;
        }
        let side = game.position().turn();
        let (answer, taken) = match think(players[side], game, time_controls) {
            Ok(answer) => answer,
            Err(silence) => return Verdict::of_silence(game, side, silence),
        };
        let position = game.position();
        let Some(played) =
            position.legal_moves().into_iter().find(|&legal| position.coordinates(legal) == answer.played)
        else {
            nodes
                .last_mut()
                .into_iter()
                .for_each(|last| last.comment += &format!(" {side} answers {:.20}", answer.played));
            return Verdict::new(Some(!side), "illegal-move");
        };
        let mut node = Node::new(played);
        let score = lead(&answer).map(|score| if side == Side::White { score } else { -score });
        node.comment = score.map(|score| format!("[%eval {:.2}]", f64::from(score) / 100.0)).unwrap_or_default();
        node.clock = time_controls[side].charge(taken);
        nodes.push(node);
        scores.push(score);
        game.play(played);
    }
}

/// The answer of the side to move, and how long it took.
fn think(player: &mut Player, game: &Game, time_controls: BySide<TimeControl>) -> Result<(Answer, Duration), Silence> {
    let own = time_controls[game.position().turn()];
    let asked = Instant::now();
    player.engine.ask(game, &own.go(time_controls.white, time_controls.black));
    let answer = player.engine.answer(asked + own.patience())?;
    let taken = answer.came.saturating_duration_since(asked);
    if taken > own.patience() { Err(Silence::Late) } else { Ok((answer, taken)) }
}

/// An engine's last word on how it stands, in centipawns.
fn lead(answer: &Answer) -> Option<i32> {
    Some(match answer.lines.first()?.score {
        chesshall_engine::Score::Centipawns(lead) => lead,
        chesshall_engine::Score::WinIn(_) => MATE,
        chesshall_engine::Score::LossIn(_) => -MATE,
    })
}

/// UCI has no way to claim, so every claim that holds is made.
fn judge(game: &Game) -> Option<Verdict> {
    let too_long = || (game.moves().len() >= MOST_PLIES).then(|| Verdict::new(None, "too-long"));
    game.outcome_with_claims().map(Verdict::of).or_else(too_long)
}

fn adjudicate(scores: &[Option<i32>], plies: usize, winning_pawns: u8) -> Option<Verdict> {
    let lately = |count: usize, holds: &dyn Fn(i32) -> bool| {
        scores.len() >= count && scores.iter().rev().take(count).all(|score| score.is_some_and(holds))
    };
    let mut leads = [(Side::White, 1), (Side::Black, -1)].into_iter();
    let winning = 100 * i32::from(winning_pawns);
    let winner = leads.find(|&(_, sign)| lately(WINNING_PLIES, &|score| sign * score >= winning)).map(|(side, _)| side);
    let is_level = plies >= LATE && lately(LEVEL.1, &|score| score.abs() <= LEVEL.0);
    (winner.is_some() || is_level).then(|| Verdict::new(winner, "adjudication"))
}
