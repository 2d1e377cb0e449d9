//! Games against the bot with a few pieces.

use chesshall_engine::{Engine, Level, Limits};
use chesshall_rules::army::{Area, ArmyDraft, Goal, HomeRules, PieceDraft, Purpose, WayToLose};
use chesshall_rules::{Army, Ending, Game, Kind, Move, MoveError, Position, RuleBook, Setup, Side, Variant};
use chesshall_words::{Datum, message};

use super::workshop::Workshop;
use super::{Aim, Exercise};
use crate::Attempt;

const FEWEST_PAWNS: usize = 6;
const PAWNS_LEVEL: u8 = 1;
const DEFENDERS_LEVEL: u8 = 3;
/// An ending is set only if the engine wins it against the same bot, with so many nodes and plies.
const PROVING_NODES: u64 = 4_000;
const PROVING_PLIES: usize = 70;

fn game(start: Position, level: u8, task: chesshall_words::Message) -> Exercise {
    Exercise { start, task, last: None, solution: Vec::new(), aim: Aim::Game(level) }
}

/// A race, for an army whose many pawns can block each other.
pub(super) fn pawns(army: &Army) -> Option<Exercise> {
    let is_pawn = |piece: &&PieceDraft| {
        Area::squares(&piece.start).count() >= FEWEST_PAWNS
            && piece.moves.iter().any(|rule| rule.only == Some(Purpose::Move))
    };
    let pawn = PieceDraft {
        promotion: None,
        wins_on: Some(Goal::FarRank),
        ..army.draft().pieces.iter().find(is_pawn)?.clone()
    };
    let draft = ArmyDraft {
        pieces: vec![pawn],
        loses_by: vec![WayToLose::NoMoves],
        home: HomeRules::default(),
        drops: false,
        passes: false,
        swaps: Vec::new(),
        fair_terms: Vec::new(),
        ..army.draft().clone()
    };
    let variant = Variant::home(&Army::try_from(draft).ok()?).ok()?;
    Some(game(Position::start(&variant), PAWNS_LEVEL, message!("lesson-task-pawns")))
}

/// The dearest kind against a lone royal piece, and then the next, each with as little help as wins.
pub(super) fn endings(workshop: &Workshop) -> Vec<Exercise> {
    let (variant, start) = (&workshop.variant, Position::start(&workshop.variant));
    let (troops, mut defenders) = (workshop.troops(Side::White), Vec::from_iter(workshop.royal(Side::Black)));
    if defenders.is_empty() || variant.army(Side::Black).draft().loses_by.contains(&WayToLose::BareRoyal) {
        defenders.extend(workshop.troops(Side::Black).last());
    }
    let with = |own: &[Kind]| {
        let stays = |kind: &Kind| own.contains(kind) || defenders.contains(kind) || variant.piece(*kind).royal;
        let mut setup = start.setup();
        setup.pieces.retain(|_, kind| stays(kind));
        let position = workshop.position(&setup).or_else(|| stepped_aside(workshop, setup))?;
        let pieces = Datum::and(own.iter().map(|&kind| variant.piece_name(kind)));
        let task = match way_to_win(&position)? {
            Ending::Checkmate => message!("lesson-task-mate-with", pieces),
            _ => message!("lesson-task-win-with", pieces),
        };
        Some(game(position, DEFENDERS_LEVEL, task))
    };
    (0..2).filter_map(|first| (1..=3).find_map(|count| with(troops.get(first..first + count)?))).collect()
}

/// Xiangqi's generals start on one file, and may not face each other.
fn stepped_aside(workshop: &Workshop, mut setup: Setup) -> Option<Position> {
    let royal = workshop.royal(Side::Black)?;
    setup.pieces.retain(|_, kind| *kind != royal);
    workshop.grounds[royal.index()].iter().rev().find_map(|&square| {
        let mut setup = setup.clone();
        setup.pieces.insert(square, royal);
        workshop.position(&setup)
    })
}

fn way_to_win(start: &Position) -> Option<Ending> {
    let (mut game, mut engine) = (Game::new(start.clone(), RuleBook::fide()), Engine::new(1));
    while game.outcome_with_claims().is_none() && game.moves().len() < PROVING_PLIES {
        let next = match game.position().turn() {
            Side::White => engine.analyse(&game, &Limits::default().nodes(PROVING_NODES)).lines.first()?.moves[0],
            Side::Black => reply(&game, DEFENDERS_LEVEL)?,
        };
        game.play(next);
    }
    game.outcome().filter(|outcome| outcome.winner == Some(Side::White) && game.moves().len() > 2).map(|it| it.ending)
}

fn reply(game: &Game, level: u8) -> Option<Move> {
    let limits = Limits::default().level(Level::new(level)?, game.position().variant(), game.position().key());
    Some(Engine::new(1).analyse(game, &limits).lines.first()?.moves[0])
}

pub(super) fn attempt(start: &Position, level: u8, moves: &[String]) -> Result<Attempt, MoveError> {
    let (mut game, mut attempt) = (Game::new(start.clone(), RuleBook::fide()), Attempt::at(start.clone()));
    let mut given = moves.iter();
    while game.outcome_with_claims().is_none() {
        let next = match given.next() {
            Some(text) => Some(game.position().parse_move(text)?),
            None if game.position().turn() == Side::Black => reply(&game, level),
            None => None,
        };
        let Some(next) = next else { return Ok(attempt.offering(&game.position().legal_moves())) };
        game.play(next);
        attempt.play(next);
    }
    Ok(match game.outcome_with_claims().map(|outcome| (outcome.winner, outcome.ending)) {
        Some((Some(Side::White), _)) => attempt.solved(),
        Some((Some(Side::Black), _)) => attempt.failed(Some(message!("lesson-game-lost"))),
        Some((None, Ending::Stalemate)) => attempt.failed(Some(message!("lesson-stalemate"))),
        _ => attempt.failed(Some(message!("lesson-game-drawn"))),
    })
}
