//! One game of the engine against itself.

use chesshall_engine::evaluation::CENTIPAWNS_PER_LOGIT;
use chesshall_engine::{Engine, Limits, Line, Score};
use chesshall_rules::{Game, Position, RuleBook, Side};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::matchup::Matchup;
use crate::sample::{Sample, chances};

/// So that games differ, each of their first plies is drawn from the best few that are within a margin of the best.
const OPENING_PLIES: usize = 8;
const OPENING_LINES: usize = 4;
const OPENING_MARGIN: i32 = 60;
/// A game this long is a draw.
const MOST_PLIES: usize = 400;
/// With adjudication, a game is won once the chances have been this near to certain for so many plies.
const WON: (f32, usize) = (0.008, 4);
/// It is drawn once they have been this near to even for so many, or nothing has happened for [`IDLE`] plies.
const LEVEL: (f32, usize) = (0.03, 30);
const IDLE: u16 = 50;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub(crate) nodes: u64,
    /// How often a move is random, so that unusual material turns up too.
    pub(crate) stray: f64,
    /// Whether the evaluation is trusted to end a game.
    pub(crate) adjudicates: bool,
}

pub(crate) struct Step {
    /// Only of a quiet position.
    pub(crate) sample: Option<Sample>,
    /// White's, by the search.
    pub(crate) chances: f32,
    /// Whether the move played was random, so that what followed says nothing of this position.
    pub(crate) strayed: bool,
}

pub(crate) fn whites_chances(line: &Line, turn: Side) -> f32 {
    let own = match line.score {
        Score::Centipawns(lead) => chances(lead as f32 / CENTIPAWNS_PER_LOGIT),
        Score::WinIn(_) => 1.0,
        Score::LossIn(_) => 0.0,
    };
    if turn == Side::White { own } else { 1.0 - own }
}

/// Each move, and White's half-points.
pub(crate) fn play(matchup: Matchup, start: Position, style: Style, random: &mut ChaCha8Rng) -> (Vec<Step>, u8) {
    let mut game = Game::new(start, RuleBook::fide());
    let mut engine = Engine::new(1);
    let mut steps = Vec::new();
    loop {
        let adjudged = || adjudicate(&game, &steps).filter(|_| style.adjudicates);
        if let Some(winner) = ending(&game).or_else(adjudged) {
            return (steps, winner.map_or(1, |winner| 2 * u8::from(winner == Side::White)));
        }
        let position = game.position();
        let wanted = if steps.len() < OPENING_PLIES { OPENING_LINES } else { 1 };
        let lines = engine.analyse(&game, &Limits::default().nodes(style.nodes).lines(wanted)).lines;
        let (best, chances) = (lines[0].moves[0], whites_chances(&lines[0], position.turn()));
        let is_close = |line: &&Line| match (lines[0].score, line.score) {
            (Score::Centipawns(best), Score::Centipawns(own)) => best - own <= OPENING_MARGIN,
            (best, own) => best == own,
        };
        let close = &lines[..lines.iter().take_while(is_close).count()];
        let strayed = random.random_bool(style.stray);
        let next = if strayed {
            position.legal_moves().choose(random).copied()
        } else {
            close.choose(random).map(|line| line.moves[0])
        };
        let is_quiet = !position.in_check(position.turn())
            && position.captured_by(best).is_none()
            && !best.is_promotion()
            && matches!(lines[0].score, Score::Centipawns(_));
        steps.push(Step {
            sample: is_quiet.then(|| Sample::new(matchup, position, chances)).flatten(),
            chances,
            strayed,
        });
        game.play(next.unwrap_or(best));
    }
}

/// The winner or none, once the game is over. Every claim that holds is made.
fn ending(game: &Game) -> Option<Option<Side>> {
    game.outcome_with_claims().map(|outcome| outcome.winner).or((game.moves().len() >= MOST_PLIES).then_some(None))
}

fn adjudicate(game: &Game, steps: &[Step]) -> Option<Option<Side>> {
    let stays_near = |chances: f32, (margin, plies): (f32, usize)| {
        steps.len() >= plies && steps.iter().rev().take(plies).all(|step| (step.chances - chances).abs() <= margin)
    };
    let is_level = (steps.len() > 3 * LEVEL.1 && stays_near(0.5, LEVEL)) || game.position().idle_plies() >= IDLE;
    let winner = Side::BOTH.into_iter().find(|&side| stays_near(f32::from(side == Side::White), WON));
    (is_level || winner.is_some()).then_some(winner)
}
