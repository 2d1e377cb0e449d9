//! The checks that turn a draft into an army.

use std::collections::BTreeMap;

use super::{Area, ArmyDraft, ArmyFault, MoveRule, PieceDraft, Region, Travel, WayToLose};
use crate::Square;
use crate::square::{Grid, LONGEST_SIDE, MOST_SQUARES};

const SHORTEST_SIDE: u8 = 4;
const MOST_KINDS: usize = 26;
const MOST_MOVE_RULES: usize = 64;
/// The rules of all pieces together. With this many an army still fits its file's limit.
const MOST_RULES_IN_ALL: usize = 400;
const LONGEST_LEAP: u8 = 7;
const HIGHEST_RANK: u8 = 6;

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
    fn require(&mut self, holds: bool, key: &str, reason: impl Into<String>) {
        if !holds {
            self.faults.push(ArmyFault::new(key, reason));
        }
    }

    fn forbid_squares(&mut self, key: &str, mut squares: Vec<Square>, reason: &str) {
        squares.sort_unstable();
        squares.dedup();
        if !squares.is_empty() {
            let names: Vec<String> = squares.iter().take(8).map(Square::to_string).collect();
            self.faults.push(ArmyFault::new(key, format!("{reason}: {}", names.join(", "))).at(squares));
        }
    }

    fn text(&mut self, key: &str, text: &str, least: usize, most: usize) {
        self.require(text.trim().chars().count() >= least, key, "this must not be empty");
        self.require(text.chars().count() <= most, key, format!("this may have at most {most} characters"));
        self.require(!text.contains(char::is_control), key, "this must be one line of plain text");
    }

    fn letters(&mut self, key: &str, letters: &[String]) {
        self.require(letters.len() <= MOST_KINDS, key, format!("this may name at most {MOST_KINDS} pieces"));
        for letter in letters.iter().take(MOST_KINDS) {
            self.require(self.army.piece(letter).is_some(), key, format!("no piece has the letter {letter:?}"));
        }
    }

    fn names(&mut self) {
        let ArmyDraft { name, title, about, origin, .. } = self.army;
        let plain = name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        self.require(plain, "name", "the name may have only lower-case letters, digits and hyphens");
        self.text("name", name, 1, 40);
        self.text("title", title, 1, 60);
        self.text("about", about, 0, 400);
        self.text("origin", origin, 0, 400);
    }

    fn sizes(&mut self) {
        let Grid { files, ranks } = self.grid;
        for (key, length) in [("files", files), ("ranks", ranks)] {
            let reason = format!("a board has {SHORTEST_SIDE} to {LONGEST_SIDE} {key}, not {length}");
            self.require((SHORTEST_SIDE..=LONGEST_SIDE).contains(&length), key, reason);
        }
        let squares = self.grid.len();
        let reason =
            format!("the board is too large: {files}×{ranks} is {squares} squares, and the most is {MOST_SQUARES}");
        self.require(squares <= MOST_SQUARES, "ranks", reason);
        let pieces = &self.army.pieces;
        self.require(
            (1..=MOST_KINDS).contains(&pieces.len()),
            "pieces",
            format!("an army has 1 to {MOST_KINDS} kinds of piece"),
        );
        let rules: usize = pieces.iter().map(|piece| piece.moves.len()).sum();
        self.require(
            rules <= MOST_RULES_IN_ALL,
            "pieces",
            format!("an army has at most {MOST_RULES_IN_ALL} moves in all"),
        );
        let areas: usize = pieces.iter().map(|piece| piece.start.len()).sum();
        self.require(areas <= MOST_SQUARES, "pieces", "there are more pieces than squares");
    }

    fn on_board(&mut self, key: &str, areas: &[Area]) {
        self.require(areas.len() <= MOST_SQUARES, key, format!("this may list at most {MOST_SQUARES} areas"));
        let outside = Area::squares(&areas[..areas.len().min(MOST_SQUARES)]).filter(|&square| !self.grid.holds(square));
        self.forbid_squares(key, outside.collect(), "off the board");
    }

    fn zones(&mut self) {
        let zones = &self.army.zones;
        for (key, areas) in
            [("palace", &zones.palace), ("lakes", &zones.lakes), ("traps", &zones.traps), ("den", &zones.den)]
        {
            self.on_board(&format!("zones.{key}"), areas);
        }
        let between_ranks = zones.river.is_none_or(|rank| (1..self.grid.ranks).contains(&rank));
        self.require(between_ranks, "zones.river", "the river must run between two ranks of the board");
        self.require(
            zones.den.is_empty() || !zones.traps.is_empty(),
            "zones.den",
            "a den is entered from a trap, and there is none",
        );
    }

    fn ways_to_lose(&mut self) {
        let army = self.army;
        let royals: usize = army.pieces.iter().filter(|piece| piece.royal).map(|piece| piece.count().max(1)).sum();
        let needs_royal = army.loses(WayToLose::Checkmate) || army.loses(WayToLose::BareRoyal);
        let key = "loses_by";
        self.require(!army.loses_by.is_empty(), key, "the army has no way to lose: choose checkmate, no-moves or den");
        self.require(army.loses_by.len() <= 4, key, "a way to lose is listed twice");
        self.require(royals > 0 || !needs_royal, key, "the army has no general: this way to lose needs a royal piece");
        self.require(
            royals == 0 || army.loses(WayToLose::Checkmate),
            key,
            "an army with a royal piece loses by checkmate",
        );
        self.require(royals <= 1, key, format!("an army has at most one royal piece, not {royals}"));
        let has_den = !army.zones.den.is_empty();
        self.require(has_den == army.loses(WayToLose::Den), key, "a den among the zones and losing by den go together");
    }

    fn home_rules(&mut self) {
        let home = &self.army.home;
        self.require(
            home.repetitions.is_none_or(|count| count >= 2),
            "home.repetitions",
            "a repetition takes at least 2",
        );
        self.require(home.idle_plies != Some(0), "home.idle_plies", "this must be at least 1");
        let own_draws = home.repetitions.is_some() || home.idle_plies.is_some() || home.chase.is_some();
        self.require(
            !(home.rule_book && own_draws),
            "home.rule_book",
            "the rule book replaces repetitions, idle_plies and chase",
        );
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
                "a declaration needs a royal piece",
            );
        }
    }

    fn set_up(&mut self) {
        let mut taken: BTreeMap<Square, &str> = BTreeMap::new();
        for (index, piece) in self.army.pieces.iter().enumerate() {
            let key = format!("pieces[{index}].start");
            self.on_board(&key, &piece.start);
            let mut clashes: BTreeMap<&str, Vec<Square>> = BTreeMap::new();
            for square in Area::squares(&piece.start) {
                if let Some(other) = taken.insert(square, &piece.name) {
                    clashes.entry(other).or_default().push(square);
                }
            }
            for (other, squares) in clashes {
                self.forbid_squares(&key, squares, &format!("the {} overlaps the {other}", piece.name));
            }
            let starts =
                |test: &dyn Fn(Square) -> bool| Area::squares(&piece.start).filter(|&square| test(square)).collect();
            let (zones, half) = (&self.army.zones, self.grid.ranks / 2);
            let astray = starts(&|square| piece.stays_in.is_some_and(|region| !zones.holds(region, square)));
            let in_den = starts(&|square| Area::squares(&zones.den).any(|den| den == square));
            let forward = starts(&|square| square.rank() >= half && square.rank() < self.army.ranks);
            self.forbid_squares(&key, astray, &format!("the {} starts outside its region", piece.name));
            self.forbid_squares(&key, in_den, "nothing may stand in its own den");
            self.forbid_squares(&key, forward, "an army starts on its own half, or it would overlap the enemy");
            self.require(
                !piece.royal || piece.count() > 0,
                &key,
                format!("the royal {} is not on the board", piece.name),
            );
        }
        self.require(!taken.is_empty(), "pieces", "no piece is on the board");
    }

    fn region(&mut self, key: &str, region: Option<Region>) {
        let zones = &self.army.zones;
        let missing = match region {
            Some(Region::Palace) if zones.palace.is_empty() => "a palace",
            Some(Region::OwnBank | Region::FarBank) if zones.river.is_none() => "a river",
            Some(Region::Land) if zones.lakes.is_empty() => "lakes",
            _ => return,
        };
        self.require(false, key, format!("this needs {missing} among the army's zones"));
    }

    fn piece(&mut self, path: &str, piece: &PieceDraft, earlier: &[PieceDraft]) {
        let key = |name: &str| format!("{path}.{name}");
        let base = piece.letter.strip_prefix('+');
        let well_formed = matches!(base.unwrap_or(&piece.letter).as_bytes(), [b'A'..=b'Z']);
        self.require(well_formed, &key("letter"), "a letter is one of A to Z, with + in front for a promoted form");
        if let Some(twin) = earlier.iter().find(|other| other.letter == piece.letter) {
            self.require(false, &key("letter"), format!("the {} has this letter already", twin.name));
        }
        if let Some(base) = base {
            let reverts = self.army.piece(base).is_some_and(|base| !base.royal) && !piece.royal;
            self.require(
                reverts,
                &key("letter"),
                format!("a promoted form needs a piece {base} to revert to, and neither is royal"),
            );
        }
        self.text(&key("name"), &piece.name, 1, 40);
        self.text(&key("art"), &piece.art, 0, 60);
        let ranks = 1..=HIGHEST_RANK;
        self.require(ranks.contains(&piece.rank), &key("rank"), "ranks go from 1, Soldier, to 6, General");
        let known_ranks = piece.also_takes_ranks.len() <= ranks.len()
            && piece.also_takes_ranks.iter().all(|rank| ranks.contains(rank));
        self.require(known_ranks, &key("also_takes_ranks"), "ranks go from 1 to 6, each listed once");
        for (name, animals) in [("also_takes", &piece.also_takes), ("never_takes", &piece.never_takes)] {
            self.require(
                animals.is_empty() || piece.power.is_some(),
                &key(name),
                "this needs a power, a place in the animal order",
            );
            self.text(&key(name), &animals.join(" "), 0, 200);
        }
        self.region(&key("stays_in"), piece.stays_in);
        self.require(
            piece.moves.len() <= MOST_MOVE_RULES,
            &key("moves"),
            format!("a piece has at most {MOST_MOVE_RULES} moves"),
        );
        for (index, rule) in piece.moves.iter().enumerate() {
            self.move_rule(&key(&format!("moves[{index}]")), rule);
        }
        let room = piece.double_step.is_none_or(|rank| (1..=self.grid.ranks - 2).contains(&rank));
        self.require(room, &key("double_step"), "there is no room for two steps from this rank");
        self.require(
            !(piece.royal && piece.en_passant),
            &key("en_passant"),
            "a royal piece takes no part in en passant",
        );
        self.promotion(&key("promotion"), piece);
        self.castling(&key("castling"), piece);
    }

    fn move_rule(&mut self, key: &str, rule: &MoveRule) {
        let (_, longest) = rule.shape();
        self.require(longest > 0, key, "a move by [0, 0] goes nowhere");
        if rule.follows_a_line() {
            self.require(longest <= 1, key, "a slide, hop or lake jump goes by one step, such as [0, 1] or [1, 1]");
        } else {
            self.require(
                longest <= LONGEST_LEAP,
                key,
                format!("a leap or walk covers at most {LONGEST_LEAP} files or ranks"),
            );
        }
        let ranged = matches!(rule.travel, Travel::Slide | Travel::Hop);
        self.require(
            rule.range.is_none_or(|range| ranged && range > 0),
            key,
            "only a slide or hop has a range, of at least 1",
        );
        self.region(key, rule.from);
        self.region(key, (rule.travel == Travel::LakeJump).then_some(Region::Land));
    }

    fn promotion(&mut self, key: &str, piece: &PieceDraft) {
        let Some(promotion) = &piece.promotion else { return };
        self.require(!piece.royal, key, "a royal piece does not promote");
        self.require(!promotion.to.is_empty(), key, "there is nothing to promote to");
        self.require(
            (1..=self.grid.ranks / 2).contains(&promotion.ranks),
            key,
            "the zone is from one rank to half the board deep",
        );
        self.letters(key, &promotion.to);
        for (index, letter) in promotion.to.iter().enumerate().take(MOST_KINDS) {
            let Some(target) = self.army.piece(letter) else { continue };
            self.require(!promotion.to[..index].contains(letter), key, format!("{letter} is listed twice"));
            self.require(
                !target.royal && *letter != piece.letter,
                key,
                "a piece becomes neither itself nor the royal piece",
            );
            let own_form = letter.strip_prefix('+').is_none_or(|base| base == piece.letter);
            self.require(own_form, key, format!("{letter} is another piece's promoted form"));
            let reason = format!("the army starts with no {}, so none can be in the captured collection", target.name);
            self.require(!promotion.from_captured || target.count() > 0, key, reason);
        }
    }

    fn castling(&mut self, key: &str, piece: &PieceDraft) {
        let Some(castling) = &piece.castling else { return };
        self.require(
            piece.royal && piece.stays_in.is_none(),
            key,
            "only a royal piece that is free to go anywhere castles",
        );
        self.require(
            (2..=LONGEST_LEAP).contains(&castling.squares),
            key,
            format!("castling moves 2 to {LONGEST_LEAP} squares"),
        );
        self.letters(key, std::slice::from_ref(&castling.with));
        let lands_there = |rule: &MoveRule| {
            let far_enough = rule.range.is_none_or(|range| range >= castling.squares);
            let length = if rule.follows_a_line() && far_enough { 1 } else { castling.squares };
            rule.moves() && rule.offsets().iter().any(|&(right, up)| up == 0 && right.unsigned_abs() == length)
        };
        let reason = "an ordinary move reaches the castling square too: remove that move, or castling";
        self.require(!piece.moves.iter().any(lands_there), key, reason);
    }
}

impl super::Zones {
    /// Whether a square of the home board lies in a region.
    fn holds(&self, region: Region, square: Square) -> bool {
        let within = |areas: &[Area]| Area::squares(&areas[..areas.len().min(MOST_SQUARES)]).any(|one| one == square);
        match region {
            Region::Palace => within(&self.palace),
            Region::OwnBank => self.river.is_none_or(|river| square.rank() < river),
            Region::FarBank => self.river.is_none_or(|river| square.rank() >= river),
            Region::Land => !within(&self.lakes),
        }
    }
}
