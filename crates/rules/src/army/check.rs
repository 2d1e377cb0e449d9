//! The checks that turn a draft into an army.

use std::collections::BTreeMap;

use chesshall_words::{Datum, Message, message};

use super::capture::is_letter;
use super::{Area, ArmyDraft, ArmyFault, BuiltIn, MoveRule, PieceDraft, Region, Travel, WayToLose};
use crate::Square;
use crate::square::{Grid, LONGEST_SIDE, MOST_SQUARES};

const SHORTEST_SIDE: u8 = 4;
const MOST_KINDS: usize = 26;
const MOST_MOVE_RULES: usize = 64;
/// The rules of all pieces together. With this many an army still fits its file's limit.
const MOST_RULES_IN_ALL: usize = 400;
const LONGEST_LEAP: u8 = 7;
const HIGHEST_RANK: u8 = 6;
const MOST_SCORES: usize = 4;
const MOST_SWAPS: usize = 4;
/// A FEN names a castling partner by its file, and `K` has another meaning there.
const WIDEST_SHUFFLED: u8 = 10;
/// In moves. Its plies fit a byte.
const LONGEST_COUNT: u8 = 120;

pub(super) fn faults(army: &ArmyDraft) -> Vec<ArmyFault> {
    let mut check = Check { army, grid: Grid { files: army.files, ranks: army.ranks }, faults: Vec::new() };
    check.names();
    check.sizes();
    // The other checks walk the board and the pieces, and mean little when those are out of bounds.
    if check.faults.iter().all(|fault| !["files", "ranks", "pieces"].contains(&fault.key.as_str())) {
        check.zones();
        check.ways_to_lose();
        check.home_rules();
        check.set_up();
        check.fair_terms();
        for (index, piece) in army.pieces.iter().enumerate() {
            check.piece(&format!("pieces[{index}]"), piece, &army.pieces[..index]);
        }
    }
    check.faults
}

struct Check<'a> {
    army: &'a ArmyDraft,
    grid: Grid,
    faults: Vec<ArmyFault>,
}

impl Check<'_> {
    fn require(&mut self, holds: bool, key: &str, reason: Message) {
        if !holds {
            self.faults.push(ArmyFault::new(key, reason));
        }
    }

    fn forbid_squares(&mut self, key: &str, mut squares: Vec<Square>, reason: Message) {
        squares.sort_unstable();
        squares.dedup();
        if !squares.is_empty() {
            let reason = message!("army-fault-on-squares", reason, squares = Datum::series(squares.iter().take(8)));
            self.faults.push(ArmyFault::new(key, reason).at(squares));
        }
    }

    fn text(&mut self, key: &str, text: &str, least: usize, most: usize) {
        self.require(text.trim().chars().count() >= least, key, message!("army-text-empty"));
        self.require(text.chars().count() <= most, key, message!("army-text-too-long", most));
        self.require(!text.contains(char::is_control), key, message!("army-text-not-plain"));
    }

    fn letters(&mut self, key: &str, letters: &[String]) {
        self.require(letters.len() <= MOST_KINDS, key, message!("army-too-many-letters", most = MOST_KINDS));
        for letter in letters.iter().take(MOST_KINDS) {
            self.require(
                self.army.piece(letter).is_some(),
                key,
                message!("army-letter-unknown", letter = letter.escape_debug().to_string()),
            );
        }
    }

    fn names(&mut self) {
        let ArmyDraft { name, title, about, origin, .. } = self.army;
        let plain = name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        self.require(plain, "name", message!("army-name-not-plain"));
        self.text("name", name, 1, 40);
        self.text("title", title, 1, 60);
        self.text("about", about, 0, 400);
        self.text("origin", origin, 0, 400);
    }

    fn sizes(&mut self) {
        let Grid { files, ranks } = self.grid;
        let lengths = SHORTEST_SIDE..=LONGEST_SIDE;
        let reason = message!("army-files", least = SHORTEST_SIDE, most = LONGEST_SIDE, files);
        self.require(lengths.contains(&files), "files", reason);
        let reason = message!("army-ranks", least = SHORTEST_SIDE, most = LONGEST_SIDE, ranks);
        self.require(lengths.contains(&ranks), "ranks", reason);
        let squares = self.grid.len();
        let reason = message!("army-board-too-large", files, ranks, squares, most = MOST_SQUARES);
        self.require(squares <= MOST_SQUARES, "ranks", reason);
        let pieces = &self.army.pieces;
        self.require((1..=MOST_KINDS).contains(&pieces.len()), "pieces", message!("army-kinds", most = MOST_KINDS));
        let rules: usize = pieces.iter().map(|piece| piece.moves.len()).sum();
        self.require(rules <= MOST_RULES_IN_ALL, "pieces", message!("army-too-many-moves", most = MOST_RULES_IN_ALL));
        let areas: usize = pieces.iter().map(|piece| piece.start.len()).sum();
        self.require(areas <= MOST_SQUARES, "pieces", message!("army-too-many-pieces"));
    }

    fn on_board(&mut self, key: &str, areas: &[Area]) {
        self.require(areas.len() <= MOST_SQUARES, key, message!("army-too-many-areas", most = MOST_SQUARES));
        let outside = Area::squares(&areas[..areas.len().min(MOST_SQUARES)]).filter(|&square| !self.grid.holds(square));
        self.forbid_squares(key, outside.collect(), message!("army-off-board"));
    }

    fn zones(&mut self) {
        let zones = &self.army.zones;
        for (key, areas) in
            [("palace", &zones.palace), ("lakes", &zones.lakes), ("traps", &zones.traps), ("den", &zones.den)]
        {
            self.on_board(&format!("zones.{key}"), areas);
        }
        let between_ranks = zones.river.is_none_or(|rank| (1..self.grid.ranks).contains(&rank));
        self.require(between_ranks, "zones.river", message!("army-river-misplaced"));
        self.require(zones.den.is_empty() || !zones.traps.is_empty(), "zones.den", message!("army-den-without-trap"));
    }

    fn ways_to_lose(&mut self) {
        let army = self.army;
        let royals = army.pieces.iter().filter(|piece| piece.royal).count();
        let needs_royal = army.loses(WayToLose::Checkmate) || army.loses(WayToLose::BareRoyal);
        let key = "loses_by";
        self.require(!army.loses_by.is_empty(), key, message!("army-cannot-lose"));
        self.require(army.loses_by.len() <= 5, key, message!("army-loses-twice"));
        self.require(royals > 0 || !needs_royal, key, message!("army-no-royal"));
        self.require(royals == 0 || army.loses(WayToLose::Checkmate), key, message!("army-royal-without-checkmate"));
        self.require(royals <= 1, key, message!("army-several-royals", royals));
        self.require(royals > 0 || !army.passes, "passes", message!("army-pass-without-royal"));
        let has_den = !army.zones.den.is_empty();
        self.require(has_den == army.loses(WayToLose::Den), key, message!("army-den-mismatch"));
    }

    fn home_rules(&mut self) {
        let home = &self.army.home;
        self.require(
            home.repetitions.is_none_or(|count| count >= 2),
            "home.repetitions",
            message!("army-repetitions-too-few"),
        );
        self.require(home.idle_plies != Some(0), "home.idle_plies", message!("army-idle-plies-zero"));
        self.require(
            !home.shuffled || self.army.files <= WIDEST_SHUFFLED,
            "home.shuffled",
            message!("army-shuffled-too-wide", most = WIDEST_SHUFFLED),
        );
        self.require(
            home.scoring.is_none() || self.army.passes,
            "home.scoring",
            message!("army-scoring-without-passes"),
        );
        if let Some(letter) = &home.reverts_to {
            let promotes_to_it =
                |piece: &PieceDraft| piece.promotion.as_ref().is_some_and(|rule| rule.to.contains(letter));
            let is_a_pawn = self.army.piece(letter).is_some_and(|piece| piece.promotion.is_some())
                && !letter.starts_with('+')
                && !self.army.pieces.iter().any(promotes_to_it);
            self.require(is_a_pawn && self.army.drops, "home.reverts_to", message!("army-bad-reversion"));
        }
        if let Some(counting) = &home.counting {
            let mut limits = counting.bare.iter().map(|limit| limit.moves).chain([counting.moves]);
            let reason = message!("army-counting-moves", most = LONGEST_COUNT);
            self.require(limits.all(|moves| (1..=LONGEST_COUNT).contains(&moves)), "home.counting", reason);
            self.letters("home.counting", &counting.bare.iter().map(|limit| limit.piece.clone()).collect::<Vec<_>>());
            self.require(!self.army.drops, "home.counting", message!("army-counting-with-drops"));
        }
        self.require(!(home.rule_book && home.has_own_draws()), "home.rule_book", message!("army-rule-book-and-draws"));
        if let Some(chase) = &home.chase {
            for letters in [&chase.may_chase, &chase.fair_game_at_home, &chase.never_protected] {
                self.letters("home.chase", letters);
            }
        }
        if let Some(declaration) = &home.declaration {
            self.letters("home.declaration.worth_five", &declaration.worth_five);
            self.require(
                self.army.loses(WayToLose::Checkmate),
                "home.declaration",
                message!("army-declaration-without-royal"),
            );
        }
    }

    fn set_up(&mut self) {
        let mut taken: BTreeMap<Square, usize> = BTreeMap::new();
        for (index, piece) in self.army.pieces.iter().enumerate() {
            let key = format!("pieces[{index}].start");
            self.on_board(&key, &piece.start);
            let mut clashes: BTreeMap<usize, Vec<Square>> = BTreeMap::new();
            for square in Area::squares(&piece.start) {
                if let Some(other) = taken.insert(square, index) {
                    clashes.entry(other).or_default().push(square);
                }
            }
            for (other, squares) in clashes {
                let other = self.army.pieces[other].own_name();
                self.forbid_squares(&key, squares, message!("army-overlap", piece = piece.own_name(), other));
            }
            let starts =
                |test: &dyn Fn(Square) -> bool| Area::squares(&piece.start).filter(|&square| test(square)).collect();
            let zones = &self.army.zones;
            let half = self.grid.ranks / 2;
            let astray = starts(&|square| piece.stays_in.is_some_and(|region| !zones.holds(region, square)));
            let in_den = starts(&|square| Area::squares(&zones.den).any(|den| den == square));
            let forward = starts(&|square| square.rank() >= half && square.rank() < self.army.ranks);
            self.forbid_squares(&key, astray, message!("army-starts-astray", piece = piece.own_name()));
            self.forbid_squares(&key, in_den, message!("army-starts-in-den"));
            self.forbid_squares(&key, forward, message!("army-starts-too-far"));
            self.require(
                !piece.royal || piece.count() > 0,
                &key,
                message!("army-royal-absent", piece = piece.own_name()),
            );
        }
        self.require(!taken.is_empty(), "pieces", message!("army-board-empty"));
        let swaps = &self.army.swaps;
        self.require(swaps.len() <= MOST_SWAPS, "swaps", message!("army-too-many-swaps", most = MOST_SWAPS));
        let is_fixed = |square: &Square| taken.get(square).is_none_or(|&index| self.army.pieces[index].royal);
        let fixed = swaps.as_flattened().iter().copied().filter(is_fixed).collect();
        self.forbid_squares("swaps", fixed, message!("army-bad-swap"));
    }

    fn fair_terms(&mut self) {
        let all = &self.army.fair_terms;
        for (index, terms) in all.iter().enumerate().take(BuiltIn::ALL.len() + 1) {
            let key = format!("fair_terms[{index}]");
            let is_first = all[..index].iter().all(|earlier| earlier.against != terms.against);
            self.require(is_first && terms.against.goes_to_war(), &key, message!("army-terms-enemy"));
            self.require(
                terms.pure.len().max(terms.fair.len()) <= MOST_SCORES,
                &key,
                message!("army-terms-scores", most = MOST_SCORES),
            );
            let enemy = terms.against.army();
            for (part, army) in [(&terms.own, self.army), (&terms.enemy, enemy.draft())] {
                self.faults.extend(part.fault(army).map(|reason| ArmyFault::new(&key, reason)));
                self.require(part.leave_half_of(army), &key, message!("army-terms-take-too-much"));
            }
        }
    }

    fn region(&mut self, key: &str, region: Option<Region>) {
        let zones = &self.army.zones;
        let (is_there, reason) = match region {
            None => return,
            Some(Region::Palace) => (!zones.palace.is_empty(), message!("army-needs-palace")),
            Some(Region::OwnBank | Region::FarBank) => (zones.river.is_some(), message!("army-needs-river")),
            Some(Region::Land) => (!zones.lakes.is_empty(), message!("army-needs-lakes")),
        };
        self.require(is_there, key, reason);
    }

    fn piece(&mut self, path: &str, piece: &PieceDraft, earlier: &[PieceDraft]) {
        let key = |name: &str| format!("{path}.{name}");
        let base = piece.letter.strip_prefix('+');
        self.require(is_letter(&piece.letter), &key("letter"), message!("army-letter-malformed"));
        if let Some(twin) = earlier.iter().find(|other| other.letter == piece.letter) {
            self.require(false, &key("letter"), message!("army-letter-taken", piece = twin.own_name()));
        }
        if let Some(base) = base {
            let reverts = self.army.piece(base).is_some_and(|base| !base.royal) && !piece.royal;
            self.require(reverts, &key("letter"), message!("army-promoted-form-alone", base));
        }
        self.text(&key("name"), &piece.name, 1, 40);
        self.text(&key("art"), &piece.art, 0, 60);
        let ranks = 1..=HIGHEST_RANK;
        self.require(ranks.contains(&piece.rank), &key("rank"), message!("army-bad-rank"));
        let known_ranks = piece.also_takes_ranks.len() <= ranks.len()
            && piece.also_takes_ranks.iter().all(|rank| ranks.contains(rank));
        self.require(known_ranks, &key("also_takes_ranks"), message!("army-bad-ranks-taken"));
        for (name, animals) in [("also_takes", &piece.also_takes), ("never_takes", &piece.never_takes)] {
            self.require(animals.is_empty() || piece.power.is_some(), &key(name), message!("army-needs-power"));
            self.text(&key(name), &animals.join(" "), 0, 200);
        }
        self.region(&key("stays_in"), piece.stays_in);
        self.require(
            piece.moves.len() <= MOST_MOVE_RULES,
            &key("moves"),
            message!("army-too-many-moves-for-piece", most = MOST_MOVE_RULES),
        );
        for (index, rule) in piece.moves.iter().enumerate() {
            self.move_rule(&key(&format!("moves[{index}]")), rule);
        }
        let room = piece.double_step.is_none_or(|rank| (1..=self.grid.ranks - 2).contains(&rank));
        self.require(room, &key("double_step"), message!("army-double-step-no-room"));
        self.require(!(piece.royal && piece.en_passant), &key("en_passant"), message!("army-royal-en-passant"));
        self.promotion(&key("promotion"), piece);
        self.castling(&key("castling"), piece);
    }

    fn move_rule(&mut self, key: &str, rule: &MoveRule) {
        let (_, longest) = rule.shape();
        self.require(longest > 0, key, message!("army-move-nowhere"));
        if rule.follows_a_line() && rule.travel != Travel::Slide {
            self.require(longest <= 1, key, message!("army-line-step-too-long"));
        } else {
            self.require(longest <= LONGEST_LEAP, key, message!("army-leap-too-long", most = LONGEST_LEAP));
        }
        let ranged = matches!(rule.travel, Travel::Slide | Travel::Hop | Travel::ShortHop);
        self.require(rule.range.is_none_or(|range| ranged && range > 0), key, message!("army-bad-range"));
        self.region(key, rule.from);
        self.region(key, rule.palace_lines.then_some(Region::Palace));
        self.region(key, (rule.travel == Travel::LakeJump).then_some(Region::Land));
    }

    fn promotion(&mut self, key: &str, piece: &PieceDraft) {
        let Some(promotion) = &piece.promotion else { return };
        self.require(!piece.royal, key, message!("army-royal-promotes"));
        self.require(!promotion.to.is_empty(), key, message!("army-promotion-empty"));
        self.require((1..=self.grid.ranks / 2).contains(&promotion.ranks), key, message!("army-promotion-zone"));
        self.letters(key, &promotion.to);
        for (index, letter) in promotion.to.iter().enumerate().take(MOST_KINDS) {
            let Some(target) = self.army.piece(letter) else { continue };
            self.require(!promotion.to[..index].contains(letter), key, message!("army-promotion-twice", letter));
            self.require(!target.royal && *letter != piece.letter, key, message!("army-promotion-to-itself"));
            let own_form = letter.strip_prefix('+').is_none_or(|base| base == piece.letter);
            self.require(own_form, key, message!("army-promotion-foreign-form", letter));
            let reason = message!("army-promotion-never-captured", piece = target.own_name());
            self.require(!promotion.from_captured || target.count() > 0, key, reason);
        }
    }

    fn castling(&mut self, key: &str, piece: &PieceDraft) {
        let Some(castling) = &piece.castling else { return };
        self.require(piece.royal && piece.stays_in.is_none(), key, message!("army-castling-not-royal"));
        self.require(piece.count() <= 1, key, message!("army-castling-several"));
        let distances = [castling.squares, castling.long.unwrap_or(castling.squares)];
        self.require(
            distances.iter().all(|squares| (2..=LONGEST_LEAP).contains(squares)),
            key,
            message!("army-castling-distance", most = LONGEST_LEAP),
        );
        self.letters(key, std::slice::from_ref(&castling.with));
        let lands_there = |rule: &MoveRule| {
            let most_steps = if rule.follows_a_line() { rule.range.unwrap_or(u8::MAX) } else { 1 };
            let reaches =
                |step: u8| distances.iter().any(|far| far.is_multiple_of(step) && far / step.max(1) <= most_steps);
            rule.moves() && rule.offsets().iter().any(|&(right, up)| up == 0 && reaches(right.unsigned_abs()))
        };
        let reason = message!("army-castling-ambiguous");
        self.require(!piece.moves.iter().any(lands_there), key, reason);
    }
}
