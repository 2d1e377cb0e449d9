//! Finds the moments of a game at which a move has just thrown it away, and only one answer takes it.

use chesshall_engine::{Engine, Limits, Line, Score};
use chesshall_rules::{Game, Move, Position, RuleBook};

use super::{Puzzle, grading};
use crate::material::{Scales, after};

/// The answer must be this good, and every other move no better than the second figure. The gap is wide, so that
/// another engine agrees.
const WINNING: i32 = 300;
const NOT_WINNING: i32 = 85;
/// A cheaper search comes first, which may be off by so much.
const LEEWAY: i32 = 50;
const MATE: i32 = 30_000;
const LEAST_GAIN: i32 = 170;
const MOST_PLIES: usize = 9;
const CHECKING_NODES: u64 = 72_000;
const MEGABYTES: usize = 4;

/// Looks at one position after another.
pub struct Finder {
    /// Whether a puzzle of one move is worth checking.
    pub takes_single_moves: bool,
    engine: Engine,
    glancing_nodes: u64,
    /// The key of the last position that it glanced at, and the score of the side to move there.
    latest: Option<(u64, i32)>,
}

fn points(score: Score) -> i32 {
    match score {
        Score::Centipawns(lead) => lead,
        Score::WinIn(_) => MATE,
        Score::LossIn(_) => -MATE,
    }
}

impl Default for Finder {
    fn default() -> Self {
        Self::glancing(8_000)
    }
}

impl Finder {
    /// One that notices what a search of so many nodes sees. What it then checks is as sound with any number.
    pub fn glancing(nodes: u64) -> Self {
        Self { takes_single_moves: true, engine: Engine::new(MEGABYTES), glancing_nodes: nodes, latest: None }
    }

    /// The puzzle after a move, if there is one.
    pub fn after(&mut self, position: &Position, played: Move) -> Option<Puzzle> {
        let start = after(position, played);
        let (before, now) = (-self.glance(position), self.glance(&start));
        let is_news = if now == MATE {
            before < 2 * WINNING
        } else {
            now >= WINNING - LEEWAY && now - before >= 200 && before < 200
        };
        if !is_news || played == Move::NULL || start.count_moves() < 2 || start.idle_plies() > 60 {
            return None;
        }
        // As a solver gets it, with no past.
        let start = Position::from_fen(start.variant(), &start.fen()).ok()?;
        let (likely, _) = self.solve(&start, CHECKING_NODES / 12, LEEWAY)?;
        if likely.len() == 1 && !self.takes_single_moves {
            return None;
        }
        let (solution, line) = self.solve(&start, CHECKING_NODES, 0)?;
        Some(grading::puzzle(&start, position.coordinates(played), &solution, &line))
    }

    fn glance(&mut self, position: &Position) -> i32 {
        let known = self.latest.filter(|&(key, _)| key == position.key()).map(|(_, score)| score);
        let score = known.unwrap_or_else(|| {
            let game = Game::new(position.clone(), RuleBook::fide());
            let found = self.engine.analyse(&game, &Limits::default().nodes(self.glancing_nodes));
            found.lines.first().filter(|_| game.outcome().is_none()).map_or(0, |line| points(line.score))
        });
        self.latest = Some((position.key(), score));
        score
    }

    /// The moves up to the mate, or up to the capture that the solver keeps. Also the engine's first line.
    fn solve(&mut self, start: &Position, nodes: u64, leeway: i32) -> Option<(Vec<Move>, Line)> {
        let (scales, solver) = (Scales::of(start.variant()), start.turn());
        let mut game = Game::new(start.clone(), RuleBook::fide());
        let first = self.only_move(&game, nodes, leeway)?;
        let mut line = first.clone();
        loop {
            game.play(line.moves[0]);
            let solution: Vec<_> = game.moves().collect();
            if let Some(outcome) = game.outcome() {
                return (outcome.winner == Some(solver)).then_some((solution, first));
            }
            let gain = |position: &Position| scales.balance(position, solver) - scales.balance(start, solver);
            let is_won = points(line.score) < MATE && gain(game.position()) >= LEAST_GAIN;
            game.play(*line.moves.get(1)?);
            if is_won && gain(game.position()) >= LEAST_GAIN {
                return Some((solution, first));
            }
            if solution.len() >= MOST_PLIES || game.outcome().is_some() {
                return None;
            }
            line = self.only_move(&game, nodes, leeway)?;
        }
    }

    /// The best line, if it wins at once or no other wins.
    fn only_move(&mut self, game: &Game, nodes: u64, leeway: i32) -> Option<Line> {
        let mut search = |limits: Limits| self.engine.analyse(game, &limits.lines(2)).lines.into_iter();
        if let Some(at_once) = search(Limits::default().depth(2)).find(|line| line.score == Score::WinIn(1)) {
            return Some(at_once);
        }
        let mut lines = search(Limits::default().nodes(nodes));
        let (best, second) = (lines.next()?, lines.next().map_or(-MATE, |line| points(line.score)));
        let stands_alone = points(best.score) >= WINNING - leeway && second <= NOT_WINNING + leeway;
        (stands_alone || best.score == Score::WinIn(1)).then_some(best)
    }
}
