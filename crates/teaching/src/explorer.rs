//! What was played from each position in a collection of games, and how it scored.

use chesshall_rules::pgn::Score;
use chesshall_rules::{Move, Position, Side, Variant, VariantSpec};
use serde::Serialize;
use utoipa::ToSchema;

/// How far into each game the explorer looks. Hardly any two games are still alike after that.
pub const EXPLORED_PLIES: usize = 40;
/// So many visits are quicker to go through than to sort in.
const MOST_UNSORTED: usize = 1 << 16;

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = ExploredResults)]
pub struct Results {
    /// White's wins.
    pub white: u32,
    /// The draws.
    pub draws: u32,
    /// Black's wins.
    pub black: u32,
}

impl Results {
    fn count(&mut self, score: Score) {
        match score {
            Score::Won(Side::White) => self.white += 1,
            Score::Won(Side::Black) => self.black += 1,
            Score::Drawn => self.draws += 1,
            Score::Unfinished => {}
        }
    }

    fn games(self) -> u32 {
        self.white + self.draws + self.black
    }
}

/// What a collection has on one position.
#[derive(Debug, Default)]
pub struct Findings {
    /// Of all the games that went on from it.
    pub results: Results,
    /// The most played first.
    pub moves: Vec<(Move, Results)>,
    /// The numbers of the latest of those games, the latest first.
    pub games: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Visit {
    key: u64,
    game: u32,
    played: Move,
}

/// An index of games by the positions of their openings. Transpositions count together.
#[derive(Default)]
pub struct Explorer {
    /// Two games' positions can have one hash, so a key also holds a place in this list.
    variants: Vec<VariantSpec>,
    scores: Vec<Score>,
    visits: Vec<Visit>,
    /// How many of the visits are in the order of their keys.
    sorted: usize,
}

impl Explorer {
    /// Takes in a game up to its first move that cannot be read, and gives its number: 0, 1, 2 and so on.
    pub fn add<'a>(&mut self, start: &Position, moves: impl IntoIterator<Item = &'a str>, score: Score) -> usize {
        let variant = self.place_of(start.variant()).unwrap_or_else(|| {
            self.variants.push(start.variant().spec().clone());
            self.variants.len() - 1
        });
        let (game, first, mut position) = (self.scores.len(), self.visits.len(), start.clone());
        self.scores.push(score);
        for text in moves.into_iter().take(EXPLORED_PLIES) {
            let Ok(played) = position.parse_move(text) else { break };
            let key = key_of(variant, &position);
            // A game that comes back to a position counts there once.
            if self.visits[first..].iter().all(|visit| visit.key != key) {
                self.visits.push(Visit { key, game: game as u32, played });
            }
            position.play(played);
        }
        game
    }

    /// For a result that an arbiter has changed. A game without one counts nowhere.
    pub fn rescore(&mut self, game: usize, score: Score) {
        self.scores[game] = score;
    }

    /// Call it after adding games, to keep [`Self::look`] quick.
    pub fn settle(&mut self) {
        if self.visits.len() - self.sorted > MOST_UNSORTED {
            self.visits.sort_by_key(|visit| visit.key);
            self.visits.shrink_to_fit();
            self.sorted = self.visits.len();
        }
    }

    /// What was played from a position, with at most so many of its games.
    pub fn look(&self, position: &Position, most_games: usize) -> Findings {
        let Some(variant) = self.place_of(position.variant()) else { return Findings::default() };
        let key = key_of(variant, position);
        let (sorted, rest) = self.visits.split_at(self.sorted);
        let sorted = &sorted[sorted.partition_point(|it| it.key < key)..sorted.partition_point(|it| it.key <= key)];
        let mut found = Findings::default();
        found.moves.extend(position.legal_moves().into_iter().map(|legal| (legal, Results::default())));
        for visit in sorted.iter().chain(rest.iter().filter(|visit| visit.key == key)).rev() {
            let score = self.scores[visit.game as usize];
            let Some((_, results)) = found.moves.iter_mut().find(|(legal, _)| *legal == visit.played) else { continue };
            results.count(score);
            found.results.count(score);
            if score != Score::Unfinished && found.games.len() < most_games {
                found.games.push(visit.game as usize);
            }
        }
        found.moves.retain(|(_, results)| results.games() > 0);
        found.moves.sort_by_key(|(_, results)| std::cmp::Reverse(results.games()));
        found
    }

    fn place_of(&self, variant: &Variant) -> Option<usize> {
        self.variants.iter().position(|known| known == variant.spec())
    }
}

fn key_of(variant: usize, position: &Position) -> u64 {
    position.key() ^ (variant as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(game: &str, moves: &str) -> Position {
        let mut position = Position::start(&Variant::named(game).unwrap());
        for text in moves.split_whitespace() {
            position.play(position.parse_move(text).unwrap());
        }
        position
    }

    fn table(explorer: &Explorer, position: &Position) -> Vec<(String, [u32; 3])> {
        let row = |(played, it): (Move, Results)| (position.san(played), [it.white, it.draws, it.black]);
        explorer.look(position, 0).moves.into_iter().map(row).collect()
    }

    #[test]
    fn transpositions_count_together_a_repetition_once_and_another_game_not_at_all() {
        let (mut explorer, start) = (Explorer::default(), after("chess", ""));
        explorer.add(&start, "d4 Nf6 Nf3 d5".split(' '), Score::Won(Side::White));
        explorer.add(&start, "Nf3 Nf6 d4 d5".split(' '), Score::Drawn);
        explorer.add(&start, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 d4 g6".split(' '), Score::Won(Side::Black));
        explorer.add(&after("crazyhouse", ""), ["e4"], Score::Drawn);
        assert_eq!(table(&explorer, &start), [("Nf3".into(), [0, 1, 1]), ("d4".into(), [1, 0, 0])]);
        let met = after("chess", "d4 Nf6 Nf3");
        assert_eq!(table(&explorer, &met), [("d5".into(), [1, 1, 0]), ("g6".into(), [0, 0, 1])]);
        explorer.rescore(2, Score::Unfinished);
        assert_eq!((table(&explorer, &met).len(), explorer.look(&met, 5).games), (1, vec![1, 0]));
    }

    #[test]
    fn games_count_the_same_before_and_after_they_are_sorted_in() {
        let (mut explorer, start) = (Explorer::default(), after("chess", ""));
        for _ in 0..MOST_UNSORTED / 3 {
            explorer.add(&start, "e4 e5 Nf3 Nc6".split(' '), Score::Drawn);
        }
        explorer.settle();
        let last = explorer.add(&start, "e4 c5".split(' '), Score::Won(Side::Black));
        let found = explorer.look(&after("chess", "e4"), 2);
        assert!(explorer.sorted > 0);
        assert_eq!(
            (found.results, found.games),
            (Results { white: 0, draws: last as u32, black: 1 }, vec![last, last - 1])
        );
    }
}
