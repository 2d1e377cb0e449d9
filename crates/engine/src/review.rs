//! Judges the moves of a game by how much each cost of its player's chances.

use std::convert::Infallible;

use chesshall_rules::{Game, Move, Outcome, Position, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::evaluation::CENTIPAWNS_PER_LOGIT;
use crate::{Analysis, Engine, Limits, Line, Score};

/// The least loss of chances for each judgement.
const JUDGEMENTS: [(f64, Judgement); 3] =
    [(0.2, Judgement::Blunder), (0.12, Judgement::Mistake), (0.06, Judgement::Inaccuracy)];
/// When a move seems to shift the chances by this much, the positions around it get so many times the nodes.
const DOUBTFUL: f64 = 0.04;
const CLOSER_LOOK: u64 = 8;

/// How well White stands.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = Evaluation)]
pub struct Assessment {
    /// White's chances, from 0 to 1.
    chances: f64,
    /// White's lead, where a chess pawn is about 100. Null when a win is forced.
    #[schema(required)]
    centipawns: Option<i32>,
    /// In how many moves the side that `chances` favours wins by force; 0 if it has won.
    #[schema(required)]
    win_in: Option<u16>,
}

impl Assessment {
    pub(crate) fn lead(centipawns: i32) -> Self {
        let chances = 1.0 / (1.0 + (-f64::from(centipawns) / f64::from(CENTIPAWNS_PER_LOGIT)).exp());
        Self { chances, centipawns: Some(centipawns), win_in: None }
    }

    fn win(winner: Side, moves: u16) -> Self {
        Self { chances: if winner == Side::White { 1.0 } else { 0.0 }, centipawns: None, win_in: Some(moves) }
    }

    /// From the score of the side to move.
    pub fn of(score: Score, turn: Side) -> Self {
        match score {
            Score::Centipawns(lead) => Self::lead(if turn == Side::White { lead } else { -lead }),
            Score::WinIn(moves) => Self::win(turn, moves),
            Score::LossIn(moves) => Self::win(!turn, moves),
        }
    }

    /// Of a game's end. With no winner it is level.
    pub fn ended(outcome: Option<Outcome>) -> Self {
        outcome.and_then(|outcome| outcome.winner).map_or(Self::lead(0), |winner| Self::win(winner, 0))
    }

    /// In how many of its moves a side wins by force.
    pub fn win_of(self, side: Side) -> Option<u16> {
        self.win_in.filter(|_| self.chances_of(side) > 0.5)
    }

    pub(crate) fn chances_of(self, side: Side) -> f64 {
        if side == Side::White { self.chances } else { 1.0 - self.chances }
    }
}

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Judgement {
    /// `?!`
    Inaccuracy,
    /// `?`
    Mistake,
    /// `??`
    Blunder,
}

impl Judgement {
    /// For a loss of so much of the mover's chances.
    pub(crate) fn of(loss: f64) -> Option<Self> {
        JUDGEMENTS.iter().find(|(least, _)| loss >= *least).map(|&(_, judgement)| judgement)
    }
}

/// The verdict on one move.
#[derive(Clone, Debug)]
pub struct MoveReview {
    /// Where it was played.
    pub position: Position,
    /// The move.
    pub played: Move,
    /// How White stood there.
    pub before: Assessment,
    /// How White stood after it.
    pub after: Assessment,
    /// Whether it is the engine's own choice.
    pub best: bool,
    /// None for a sound move.
    pub judgement: Option<Judgement>,
    /// The line to play instead, if there is a judgement.
    pub better: Vec<Move>,
    /// The line that punishes it, if there is a judgement.
    pub reply: Vec<Move>,
}

impl Engine {
    /// Judges a game's last `count` moves, with these limits for each position. The verdicts are in the order of play.
    pub fn review(&mut self, game: Game, count: usize, limits: &Limits) -> Vec<MoveReview> {
        let Ok(reviews) = judge(game, count, limits, |game, limits| Ok::<_, Infallible>(self.analyse(game, limits)));
        reviews
    }
}

/// How a position stands, and the best line unless the game is over.
struct Opinion {
    assessment: Assessment,
    line: Option<Line>,
    is_thorough: bool,
}

/// A review by any engine. A move that seems to cost something gets a longer look before it is judged.
pub(crate) fn judge<Fault>(
    mut game: Game,
    count: usize,
    limits: &Limits,
    mut analyse: impl FnMut(&Game, &Limits) -> Result<Analysis, Fault>,
) -> Result<Vec<MoveReview>, Fault> {
    let longer = Limits { nodes: limits.nodes.saturating_mul(CLOSER_LOOK), ..limits.clone() };
    let mut ask = |game: &Game, is_thorough: bool| {
        let limits = if is_thorough { &longer } else { limits };
        let line = if game.outcome().is_some() { None } else { analyse(game, limits)?.lines.into_iter().next() };
        let found = line.as_ref().map(|line| Assessment::of(line.score, game.position().turn()));
        Ok(Opinion { assessment: found.unwrap_or_else(|| Assessment::ended(game.outcome())), line, is_thorough })
    };
    // From the end backwards, so that the search of each position knows what followed it.
    let (mut games, mut moves) = (vec![game.clone()], Vec::new());
    while moves.len() < count
        && let Some(played) = game.undo()
    {
        games.push(game.clone());
        moves.push(played);
    }
    let mut opinions = games.iter().map(|game| ask(game, false)).collect::<Result<Vec<_>, _>>()?;
    while let Some(place) = first_in_doubt(&opinions) {
        opinions[place] = ask(&games[place], true)?;
    }
    let steps = games[1..].iter().zip(moves).zip(opinions.array_windows()).rev();
    Ok(steps.map(|((game, played), [after, before])| verdict(game.position().clone(), played, before, after)).collect())
}

/// The place of one that disagrees with its neighbour, and has had no closer look.
fn first_in_doubt(opinions: &[Opinion]) -> Option<usize> {
    let disagree = |&place: &usize| loss(&opinions[place], &opinions[place + 1], Side::White).abs() >= DOUBTFUL;
    let mut doubted = (0..opinions.len() - 1).filter(disagree).flat_map(|place| [place, place + 1]);
    doubted.find(|&place| !opinions[place].is_thorough)
}

fn loss(before: &Opinion, after: &Opinion, mover: Side) -> f64 {
    before.assessment.chances_of(mover) - after.assessment.chances_of(mover)
}

fn verdict(position: Position, played: Move, before: &Opinion, after: &Opinion) -> MoveReview {
    let loss = loss(before, after, position.turn());
    let other = before.line.as_ref().filter(|line| line.moves[0] != played && played != Move::NULL);
    let (judgement, better) = Judgement::of(loss).zip(other.map(|line| line.moves.clone())).unzip();
    MoveReview {
        position,
        played,
        before: before.assessment,
        after: after.assessment,
        best: before.line.as_ref().is_some_and(|line| line.moves[0] == played),
        judgement,
        better: better.unwrap_or_default(),
        reply: judgement.and(after.line.as_ref()).map(|line| line.moves.clone()).unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use chesshall_rules::{RuleBook, Variant};

    use super::*;

    #[test]
    fn allowing_mate_is_a_blunder_and_giving_it_is_best() {
        let mut game = Game::new(Position::start(&Variant::named("chess").unwrap()), RuleBook::fide());
        for text in ["f3", "e5", "g4", "Qh4"] {
            game.play(game.position().parse_move(text).unwrap());
        }
        let reviews = Engine::new(1).review(game, 2, &Limits::default().depth(4));
        let verdicts: Vec<_> =
            reviews.iter().map(|review| (review.best, review.judgement, review.better.is_empty())).collect();
        assert_eq!(verdicts, [(false, Some(Judgement::Blunder), false), (true, None, true)]);
    }
}
