//! Gives a solution its themes and its rating. The rating is an estimate from what makes a move hard to see.

use chesshall_engine::{Engine, Limits, Line, Score};
use chesshall_rules::{Game, Move, Position, RuleBook};

use super::{Puzzle, Theme};
use crate::Tactic;
use crate::material::{CLEARLY_MORE, Scales, after};

const MOST_IN_AN_ENDGAME: usize = 12;
const MOST_DEPTH: u8 = 8;

pub(super) fn puzzle(start: &Position, last: String, solution: &[Move], line: &Line) -> Puzzle {
    let (scales, solver) = (Scales::of(start.variant()), start.turn());
    let mut positions = vec![start.clone()];
    solution.iter().for_each(|&one| positions.push(after(&positions[positions.len() - 1], one)));
    let own_moves = || solution.iter().step_by(2);
    let tactic = match line.score {
        Score::WinIn(_) => Tactic::win(start, solution, own_moves().count() as u16),
        _ => scales.settle(start, &line.moves).and_then(|settled| Tactic::of(&settled, &scales)),
    };
    let is_sacrifice =
        positions.iter().any(|it| scales.balance(start, solver) - scales.balance(it, solver) >= CLEARLY_MORE);
    let further = [
        (Theme::Sacrifice, is_sacrifice),
        (Theme::Promotion, own_moves().any(|one| one.is_promotion())),
        (Theme::Drop, own_moves().any(|one| one.origin_index().is_none())),
        (Theme::Endgame, start.pieces().count() <= MOST_IN_AN_ENDGAME),
    ];
    let first = tactic.map_or(Theme::Material, |tactic| tactic.theme);
    let themes = [first].into_iter().chain(further.into_iter().filter(|it| it.1).map(|it| it.0)).collect();

    let is_forcing = start.captured_by(solution[0]).is_some() || positions[1].in_check(!solver);
    let rating = 450
        + 5 * start.count_moves().min(60) as u16
        + 280 * (own_moves().count() as u16 - 1)
        + 70 * u16::from(depth_needed(start, solution[0]) - 1)
        + 250 * (u16::from(!is_forcing) + u16::from(is_sacrifice));
    let solution = positions.iter().zip(solution).map(|(position, &one)| position.coordinates(one)).collect();
    Puzzle { fen: start.fen(), last, solution, rating: rating / 10 * 10, themes }
}

fn depth_needed(start: &Position, key: Move) -> u8 {
    let (game, mut engine) = (Game::new(start.clone(), RuleBook::fide()), Engine::new(1));
    let mut finds = |depth| {
        let best = engine.analyse(&game, &Limits::default().depth(depth).nodes(20_000)).lines.into_iter().next();
        best.is_some_and(|line| line.moves[0] == key || line.score == Score::WinIn(1))
    };
    (1..MOST_DEPTH).find(|&depth| finds(depth)).unwrap_or(MOST_DEPTH)
}
