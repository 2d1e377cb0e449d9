//! The search for fair terms: a score on the pure ones, and then one rung of the ladder after another until one is even.

use chesshall_rules::{Army, BySide, Side, Variant, VariantSpec};

use super::ladder::Ladder;
use super::{Bout, DuelError, Experiment, FoundTerms, Points, Report, Settings, Tally};

/// Terms are looked at after every so many games, and dropped once they are unlikely to be even.
const BLOCK: usize = 8;
/// After so many, the nearest of them are played again in full.
const MOST_TRIED: usize = 14;
/// The odds of a game are taken to change by a factor of e for this share of the two armies.
const SHARE_PER_LOGIT: f64 = 0.05;
/// Terms under which more games than this are drawn are taken only when a second try does no better.
const MOST_DRAWN: f64 = 0.35;

/// Some games on one set of terms.
struct Trial {
    /// The first army is White's.
    spec: VariantSpec,
    /// How much the terms were meant to help the first army.
    shift: f64,
    style: usize,
    /// Whether it has all its games, whatever their results.
    in_full: bool,
    /// What the search of the first position found, with the first army as White and then as Black.
    scouted: Vec<Points>,
    /// The first army's.
    results: Vec<Points>,
}

impl Trial {
    fn tally(&self) -> Tally {
        Tally::of(&self.results)
    }

    fn is_won_at_the_start(&self) -> bool {
        self.scouted.iter().any(|&found| found != Points::Draw)
    }

    fn deciding_colour(&self) -> Option<Side> {
        let wins = |colour: Side| {
            let win = |&side: &Side| if side == colour { Points::Win } else { Points::Loss };
            self.results.iter().zip(Side::BOTH.iter().cycle().map(win)).filter(|&(&own, win)| own == win).count()
        };
        Side::BOTH.into_iter().find(|&colour| self.results.len() >= BLOCK && 5 * wins(colour) >= 4 * self.results.len())
    }

    /// Whether no number of games could make it fair.
    fn is_flawed(&self) -> bool {
        self.is_won_at_the_start() || self.deciding_colour().is_some()
    }

    /// How far its score is from a half, less what luck explains.
    fn miss(&self) -> f64 {
        let tally = self.tally();
        (tally.mean - 0.5).abs() - 0.3 * (tally.high - tally.low)
    }

    /// The more games there are, the nearer to a half it must be.
    fn is_even(&self) -> bool {
        !self.is_flawed() && self.tally().even && self.miss() <= 0.0
    }

    fn is_drawish(&self) -> bool {
        f64::from(self.tally().draws) > MOST_DRAWN * self.results.len() as f64
    }

    /// The first army's odds less its enemy's, squeezed to within ±2. Near a half that is the logarithm of its odds.
    fn lead(&self) -> f64 {
        let tally = self.tally();
        4.0 * (f64::from(tally.wins) - f64::from(tally.losses)) / (2.0 * f64::from(tally.games) + 4.0)
    }
}

/// Two armies, measured on the pure terms and then on others until a full score is even.
pub struct Duel {
    settings: Settings,
    ladder: Ladder,
    /// The pure terms are the first.
    trials: Vec<Trial>,
    is_over: bool,
}

impl Duel {
    /// A duel before its first game. Every score in it is `army`'s.
    ///
    /// # Errors
    /// When the armies cannot meet with both colours, or the number of games is odd.
    pub fn new(army: &Army, enemy: &Army, settings: Settings) -> Result<Self, DuelError> {
        let settings = settings.checked()?;
        let (pure, _) = (Variant::war(army, enemy)?, Variant::war(enemy, army)?);
        let spec = pure.spec().clone();
        let first = Trial { spec, shift: 0.0, style: 0, in_full: true, scouted: Vec::new(), results: Vec::new() };
        Ok(Self { settings, ladder: Ladder::new(&pure), trials: vec![first], is_over: false })
    }

    /// What has been found so far. Until the duel is over, the terms are those that are being tried.
    pub fn report(&self) -> Report {
        let (pure, latest) = (&self.trials[0], self.latest());
        let variant =
            Variant::new(&latest.spec).ok().filter(|_| self.trials.len() > 1 || (self.is_over && !pure.is_flawed()));
        let BySide { white: own, black: enemy } = latest.spec.terms.clone();
        let fair =
            variant.map(|variant| FoundTerms { own, enemy, words: variant.terms_in_words(), score: latest.tally() });
        Report { nodes: self.settings.nodes, score: pure.tally(), deciding_colour: pure.deciding_colour(), fair }
    }

    fn latest(&self) -> &Trial {
        &self.trials[self.trials.len() - 1]
    }

    fn is_settled(&self) -> bool {
        let latest = self.latest();
        let even_ones =
            self.trials.iter().filter(|trial| trial.results.len() == latest.results.len() && trial.is_even());
        (latest.in_full && self.trials.len() > 1)
            || (latest.is_even() && (!latest.is_drawish() || even_ones.count() > 1))
    }

    /// The shift at which the games so far suggest that the score turns. A near miss says most about that.
    fn turning_point(&self) -> f64 {
        let forces = BySide::from_fn(|side| self.ladder.force(side));
        let per_logit = SHARE_PER_LOGIT * (forces.white + forces.black);
        let played: Vec<_> = self.trials.iter().filter(|trial| !trial.results.is_empty()).collect();
        let is_sweep = |trial: &Trial| (trial.tally().mean - 0.5).abs() > 0.4;
        let latest = played[played.len() - 1];
        if is_sweep(latest) {
            // It gives only a direction: go halfway to the nearest that turned out the other way, or else far.
            let way = -latest.lead().signum();
            let beyond = played[1..]
                .iter()
                .filter(|other| other.lead() * way > 0.0)
                .map(|other| (other.shift - latest.shift) * way);
            let by_value = (forces.black - forces.white - latest.shift) * way;
            let halfway = beyond.filter(|&gap| gap > 0.0).reduce(f64::min).map(|gap| gap / 2.0);
            return latest.shift + way * halfway.unwrap_or(by_value.max(3.0 * per_logit));
        }
        let telling = || played.iter().filter(|trial| !is_sweep(trial));
        let weight = |trial: &Trial| {
            let likeness = if trial.style == latest.style { 1.0 } else { 0.2 };
            likeness * trial.results.len() as f64 / (1.0 + 4.0 * trial.lead() * trial.lead())
        };
        let guesses = telling().map(|trial| weight(trial) * (trial.shift - per_logit * trial.lead()));
        guesses.sum::<f64>() / telling().map(|trial| weight(trial)).sum::<f64>()
    }

    fn next_trial(&self) -> Option<Trial> {
        let latest = self.latest();
        let trial = |terms, shift, style, in_full| {
            let spec = VariantSpec { terms, ..latest.spec.clone() };
            Trial { spec, shift, style, in_full, scouted: Vec::new(), results: Vec::new() }
        };
        let shift = self.turning_point();
        let first_style = latest.style + usize::from(latest.is_flawed() || latest.is_even());
        let styles = (first_style..first_style + 8).filter(|_| self.trials.len() <= MOST_TRIED);
        let mut rungs = styles.map(|style| trial(self.ladder.terms(shift, style), shift, style, false));
        rungs.find(|rung| self.trials.iter().all(|tried| tried.spec.terms != rung.spec.terms)).or_else(|| {
            let sound = self.trials.iter().rev().filter(|tried| !tried.is_flawed());
            let distance = |tried: &Trial| (tried.tally().low - 0.5).abs().max((tried.tally().high - 0.5).abs());
            let nearest = sound.min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
            Some(trial(nearest.spec.terms.clone(), nearest.shift, nearest.style, true))
        })
    }
}

impl Experiment for Duel {
    fn pending(&self) -> Vec<Bout> {
        let trial = self.latest();
        let (played, games) = (trial.results.len(), self.settings.games as usize);
        let until = if trial.in_full { games } else { games.min((played / BLOCK + 1) * BLOCK) };
        let seed = [self.settings.seed, self.trials.len() as u64];
        match &Side::BOTH[trial.scouted.len()..] {
            _ if self.is_over => Vec::new(),
            [] => (played..until).map(|game| Bout::numbered(&trial.spec, self.settings.nodes, seed, game)).collect(),
            sides => sides.iter().map(|&side| Bout::scout(&trial.spec, side)).collect(),
        }
    }

    fn record(&mut self, points: Points) {
        let Some(trial) = self.trials.last_mut().filter(|_| !self.is_over) else { return };
        if trial.scouted.len() < Side::BOTH.len() { &mut trial.scouted } else { &mut trial.results }.push(points);
        let is_looked_at =
            !trial.in_full && trial.scouted.len() == Side::BOTH.len() && trial.results.len().is_multiple_of(BLOCK);
        let is_dropped = is_looked_at && (trial.is_won_at_the_start() || trial.miss() > 0.03);
        if is_dropped || trial.results.len() == self.settings.games as usize {
            let next = if !is_dropped && self.is_settled() { None } else { self.next_trial() };
            self.is_over = next.is_none();
            self.trials.extend(next);
        }
    }

    fn games_left(&self) -> usize {
        let games = self.settings.games as usize;
        let scores = if self.trials.len() == 1 { 3 } else { 1 };
        if self.is_over { 0 } else { scores * games - self.latest().results.len() }
    }
}
