//! Names what a line does. A name is given only where the board shows its pattern and the line then cashes it in.

use chesshall_rules::army::WayToLose;
use chesshall_rules::probe::Probe;
use chesshall_rules::{Ending, Kind, Move, Position, Side, Square};
use chesshall_words::{Datum, Message, message};

use crate::material::{CLEARLY_MORE, SOMETHING, Scales, Settled, after};
use crate::puzzle::Theme;

/// No pawn counts as a fork's prong.
const LEAST_TARGET: i32 = 180;

/// A move, and what it brings about.
#[derive(Clone, Debug)]
pub struct Tactic {
    /// The first move.
    pub key: Move,
    /// Its sort.
    pub theme: Theme,
    /// It follows the move and "which": "forks the king and the rook".
    pub deed: Message,
    /// The pieces that it is aimed at.
    pub targets: Vec<Square>,
}

#[derive(Clone, Copy)]
struct Piece {
    square: Square,
    index: usize,
    kind: Kind,
}

fn pieces(position: &Position, side: Side) -> impl Iterator<Item = Piece> {
    let own = position.pieces().filter(move |&(_, kind)| position.variant().owner(kind) == side);
    let files = usize::from(position.variant().files());
    own.map(move |(square, kind)| Piece {
        square,
        kind,
        index: usize::from(square.rank()) * files + usize::from(square.file()),
    })
}

/// The enemies that could capture a piece if the squares of `gone` were empty.
fn hunters(position: &Position, piece: Piece, gone: u128) -> u128 {
    let probe = Probe(position);
    probe.hunters(!position.variant().owner(piece.kind), piece.kind, piece.index, probe.occupied() & !gone)
}

impl Tactic {
    /// A win by force in so many moves.
    pub(crate) fn win(position: &Position, line: &[Move], moves: u16) -> Option<Self> {
        let (variant, side) = (position.variant(), position.turn());
        let end = line.iter().fold(position.clone(), |position, &one| after(&position, one));
        let is_mate = match end.count_moves() {
            0 => end.outcome_without_moves().ending == Ending::Checkmate,
            _ => {
                variant.army(!side).draft().loses_by == [WayToLose::Checkmate]
                    && variant.kinds().all(|kind| variant.goal(kind) == 0)
            }
        };
        let deed = if is_mate { message!("tactic-mate", moves) } else { message!("tactic-win", moves) };
        let theme = match moves {
            _ if !is_mate => Theme::ForcedWin,
            1 => Theme::MateIn1,
            2 => Theme::MateIn2,
            _ => Theme::LongMate,
        };
        Some(Self { key: *line.first()?, theme, deed, targets: Vec::new() })
    }

    /// The way in which a line wins material.
    pub(crate) fn of(line: &Settled, scales: &Scales) -> Option<Self> {
        let scene = Scene { line, scales };
        let combination =
            || scene.fork().or_else(|| scene.skewer()).or_else(|| scene.discovery()).or_else(|| scene.pin());
        let named = (line.gain >= SOMETHING).then(|| scene.capture().or_else(combination).or_else(|| scene.tally()));
        let (theme, deed, targets) = named.flatten()?;
        Some(Self { key: line.moves[0], theme, deed, targets })
    }
}

type Named = (Theme, Message, Vec<Square>);

struct Scene<'a> {
    line: &'a Settled<'a>,
    scales: &'a Scales,
}

impl Scene<'_> {
    fn name(&self, kind: Kind) -> Message {
        self.line.positions[0].variant().piece_name(kind)
    }

    fn is_royal(&self, kind: Kind) -> bool {
        self.line.positions[0].variant().piece(kind).royal
    }

    /// The defender's pieces after the first move.
    fn defenders(&self) -> impl Iterator<Item = Piece> {
        let position = &self.line.positions[1];
        pieces(position, position.turn())
    }

    fn key_piece(&self) -> u128 {
        1 << self.line.moves[0].target_index()
    }

    /// The piece that the third ply captures, where it stood after the first. It must be most of what the line wins.
    fn prize(&self) -> Option<Piece> {
        let Settled { moves, positions, gain } = self.line;
        let &[key, reply, capture] = moves.first_chunk()?;
        let victim = positions[2].captured_by(capture)?;
        let index =
            if reply.target_index() == capture.target_index() { reply.origin_index()? } else { capture.target_index() };
        let is_the_point = *gain >= CLEARLY_MORE && self.scales.value(victim) > self.scales.gain(&positions[0], key);
        self.defenders().find(|piece| piece.index == index).filter(|_| is_the_point)
    }

    /// The same, if it has stayed where it was and the piece that moved first takes it.
    fn prize_of_key_piece(&self) -> Option<Piece> {
        let (prize, moves) = (self.prize()?, self.line.moves);
        let has_lived = moves[1].target_index() != moves[0].target_index();
        (has_lived
            && moves[2].origin_index() == Some(moves[0].target_index())
            && moves[2].target_index() == prize.index)
            .then_some(prize)
    }

    /// The first move takes what the line wins.
    fn capture(&self) -> Option<Named> {
        let Settled { moves, positions, gain } = self.line;
        let (square, victim) = positions[0].details(moves[0]).capture?;
        let hunter = positions[0].moved_by(moves[0]);
        let taken = self.scales.gain(&positions[0], moves[0]);
        let piece = self.name(victim);
        let prey = pieces(&positions[1], positions[0].turn()).find(|piece| piece.index == moves[0].target_index())?;
        if *gain > taken + CLEARLY_MORE && self.prize().is_some() {
            None
        } else if hunters(&positions[1], prey, 0) == 0 {
            (2 * gain >= taken).then(|| (Theme::Hanging, message!("tactic-hanging", piece), vec![square]))
        } else {
            let is_cheap = self.scales.value(victim) - self.scales.value(hunter) >= CLEARLY_MORE;
            is_cheap
                .then(|| (Theme::Material, message!("tactic-cheap", piece, hunter = self.name(hunter)), vec![square]))
        }
    }

    fn fork(&self) -> Option<Named> {
        let (prize, position) = (self.prize_of_key_piece()?, &self.line.positions[1]);
        let is_hit = |piece: &Piece| hunters(position, *piece, 0) & self.key_piece() != 0;
        let others = self
            .defenders()
            .filter(|piece| piece.index != prize.index && self.scales.value(piece.kind) >= LEAST_TARGET);
        let other =
            others.filter(is_hit).max_by_key(|piece| self.scales.value(piece.kind)).filter(|_| is_hit(&prize))?;
        let deed = message!("tactic-fork", first = self.name(other.kind), second = self.name(prize.kind));
        Some((Theme::Fork, deed, vec![other.square, prize.square]))
    }

    fn skewer(&self) -> Option<Named> {
        let (prize, position) = (self.prize_of_key_piece()?, &self.line.positions[1]);
        let front = self.defenders().find(|piece| Some(piece.index) == self.line.moves[1].origin_index())?;
        let hits = |piece, gone| hunters(position, piece, gone) & self.key_piece() != 0;
        let is_skewer = hits(front, 0) && !hits(prize, 0) && hits(prize, 1 << front.index);
        let deed = message!("tactic-skewer", front = self.name(front.kind), piece = self.name(prize.kind));
        is_skewer.then(|| (Theme::Skewer, deed, vec![front.square, prize.square]))
    }

    fn discovery(&self) -> Option<Named> {
        let (prize, [before, now, ..]) = (self.prize()?, &self.line.positions[..]) else { return None };
        let uncovered = |piece| hunters(now, piece, 0) & !hunters(before, piece, 0) & !self.key_piece();
        let is_taken_by_uncovered =
            self.line.moves[2].origin_index().is_some_and(|from| uncovered(prize) >> from & 1 == 1);
        let is_check = now.checkers(now.turn()) & !self.key_piece() != 0;
        let piece = self.name(prize.kind);
        let deed =
            if is_check { message!("tactic-discovered-check", piece) } else { message!("tactic-discovery", piece) };
        // A cannon's attack also begins when a screen arrives, and castling brings a second piece.
        let has_left_the_line = |piece| {
            self.line.moves[0]
                .origin_index()
                .is_some_and(|from| hunters(before, piece, 1 << from) & uncovered(piece) != 0)
        };
        let target = if is_check { self.defenders().find(|piece| self.is_royal(piece.kind))? } else { prize };
        ((is_check || is_taken_by_uncovered) && has_left_the_line(target))
            .then(|| (Theme::Discovery, deed, vec![prize.square]))
    }

    fn pin(&self) -> Option<Named> {
        let (prize, position) = (self.prize()?, &self.line.positions[1]);
        let attackers = hunters(position, prize, 0);
        let is_shielded = |piece: &Piece| {
            self.scales.value(piece.kind) - self.scales.value(prize.kind) >= CLEARLY_MORE
                && hunters(position, *piece, 1 << prize.index) & !hunters(position, *piece, 0) & attackers != 0
        };
        let behind = self.defenders().find(is_shielded).filter(|_| attackers & self.key_piece() != 0)?;
        let deed = message!("tactic-pin", piece = self.name(prize.kind), behind = self.name(behind.kind));
        Some((Theme::Pin, deed, vec![prize.square, behind.square]))
    }

    /// What each side captures, less what both do.
    fn tally(&self) -> Option<Named> {
        let (variant, side) = (self.line.positions[0].variant(), self.line.positions[0].turn());
        let (mut won, mut given) = (Vec::new(), Vec::new());
        for kind in
            self.line.positions.iter().zip(self.line.moves).filter_map(|(position, &one)| position.captured_by(one))
        {
            let (own, other) =
                if variant.owner(kind) == side { (&mut given, &mut won) } else { (&mut won, &mut given) };
            // Like for like is a trade, and goes unsaid. A name also holds its side, so its words are compared.
            match other.iter().position(|name: &Message| name.to_string() == self.name(kind).to_string()) {
                Some(place) => drop(other.remove(place)),
                None => own.push(self.name(kind)),
            }
        }
        // What falls only later has little to do with the first move.
        let strikes = self
            .line
            .positions
            .iter()
            .zip(self.line.moves)
            .take(3)
            .step_by(2)
            .any(|(position, &one)| position.captured_by(one).is_some());
        let has_promotion = self.line.moves.iter().any(|one| one.is_promotion());
        let deed = match (won.is_empty() || has_promotion || !strikes, given.is_empty()) {
            (true, _) => return None,
            (false, true) => message!("tactic-material", won = Datum::and(won)),
            (false, false) => message!("tactic-trade", won = Datum::and(won), given = Datum::and(given)),
        };
        Some((Theme::Material, deed, Vec::new()))
    }
}
