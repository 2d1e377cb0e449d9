//! Card chess: several plays a turn, some of them by the waiting side, and hands that only their holders see.

use std::sync::OnceLock;

use chesshall_cards::{CardFace, CardGame, CardTable, Deal, Draft, DraftView, HeldCard, Play, PlayError};
use chesshall_rules::pgn::{Node, Record};
use chesshall_rules::{BySide, Claim, Description, Position, RuleBook, Side};
use chesshall_words::{Message, Worded, message};
use serde::Serialize;
use utoipa::ToSchema;

use super::card_ply::END;
use super::{GameState, Played, Ply, refused_claim};
use crate::{GameOutcome, Refusal, Unplayable, Viewer};

/// What a viewer sees of the cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct CardView {
    /// What lies open.
    pub table: CardTable,
    /// The viewer's hand, with what each card costs now and why it cannot be played. Empty for a spectator.
    pub held: Vec<HeldCard>,
    /// Only while the decks are drafted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<DraftView>,
}

/// What a page needs once for a game of card chess, and once more when that is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct CardRecord {
    /// The set: every card that either deck may have.
    pub set: Vec<CardFace>,
    /// What lay open before the first play.
    pub start: CardTable,
    /// Both hands at the start and after each play. Empty until the game is over, and if it ended before each side had
    /// taken a turn.
    #[schema(inline)]
    pub hands: Vec<BySide<Vec<String>>>,
    /// The rung of the ladder that the cards were dealt for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rung: Option<u8>,
}

#[derive(Debug)]
pub(crate) struct CardsState {
    deal: Deal,
    /// Until it is over, the game has no cards.
    pub(crate) draft: Option<Draft>,
    pub(crate) first: CardGame,
    pub(crate) game: CardGame,
    book: RuleBook,
    history: Vec<Played>,
    /// One for each of those. They are kept, since a card's effect cannot be undone to describe it again.
    plies: Vec<Ply>,
    /// Likewise, with the discards.
    pub(crate) played: Vec<(Side, Play)>,
    hands: Vec<BySide<Vec<String>>>,
    /// Every message to a seat needs these, and finding them takes a look ahead.
    legal: BySide<OnceLock<Vec<Play>>>,
}

impl From<PlayError> for Refusal {
    fn from(why: PlayError) -> Self {
        Self::Illegal(why.message())
    }
}

fn hands(game: &CardGame) -> BySide<Vec<String>> {
    BySide::from_fn(|side| game.hand(side).map(|card| card.id.clone()).collect())
}

impl CardsState {
    pub(super) fn new(deal: &Deal, book: RuleBook) -> Self {
        let game = CardGame::new(deal);
        Self {
            deal: deal.clone(),
            draft: Draft::new(deal),
            played: Vec::new(),
            first: game.clone(),
            hands: vec![hands(&game)],
            game,
            book,
            history: Vec::new(),
            plies: Vec::new(),
            legal: BySide::default(),
        }
    }

    fn plays(&self, side: Side) -> &[Play] {
        self.legal[side].get_or_init(|| self.game.legal(side))
    }

    pub(crate) fn view(&self, viewer: Viewer) -> CardView {
        let held = viewer.side().map(|side| self.game.held(side, self.plays(side)));
        let draft = self.draft.as_ref().map(|draft| draft.view(viewer.side()));
        CardView { table: self.game.table(), held: held.unwrap_or_default(), draft }
    }

    pub(crate) fn card_record(&self, shows_hands: bool) -> CardRecord {
        CardRecord {
            set: self.deal.faces().collect(),
            rung: self.deal.rung(),
            start: self.first.table(),
            hands: if shows_hands { self.hands.clone() } else { Vec::new() },
        }
    }

    fn claimed(&self, game: &CardGame, side: Side, claim: Claim) -> Result<GameOutcome, Refusal> {
        let allowed = self.book.claims.contains(&claim).then(|| game.claim(side, claim));
        allowed.unwrap_or(Err(chesshall_rules::ClaimError::NotInTheRules)).map(GameOutcome::from).map_err(refused_claim)
    }
}

impl GameState for CardsState {
    fn position(&self) -> &Position {
        self.game.position()
    }

    fn start(&self) -> &Position {
        self.first.position()
    }

    fn names(&self) -> (String, Message) {
        let title = match self.deal.armies() {
            armies if armies.spec().war => message!("card-chess-armies-title", armies = armies.title()),
            _ if self.deal.is_drafted() => message!("card-chess-draft-title"),
            _ => message!("card-chess-title"),
        };
        ("cards".to_owned(), title)
    }

    fn describe(&self) -> Description {
        let mut description = self.deal.armies().describe();
        (description.name, description.title) = self.names();
        if description.war {
            let replaced = self.deal.armies().rules_of_long_games();
            description.rules.retain(|rule| !replaced.contains(rule));
            description.rules.push(message!("card-chess-draws"));
        }
        description
    }

    fn turn(&self) -> Side {
        match &self.draft {
            Some(draft) if draft.has_picked(Side::White) => Side::Black,
            _ => self.game.turn(),
        }
    }

    fn draft_round(&self) -> Option<usize> {
        self.draft.as_ref().map(Draft::rounds_done)
    }

    fn legal(&self, side: Side) -> Vec<String> {
        if let Some(draft) = &self.draft {
            return draft.legal(side);
        }
        self.plays(side).iter().map(|play| self.game.spell(side, play)).collect()
    }

    fn premoves(&self, _: Side) -> Vec<String> {
        Vec::new()
    }

    fn foresee(
        &self,
        side: Side,
        action: &str,
        claim: Option<Claim>,
    ) -> Result<(String, Option<GameOutcome>), Refusal> {
        if let Some(draft) = &self.draft {
            let picks = draft.after(side, action).map_err(Refusal::Illegal)?.view(Some(side)).picks;
            return Ok((format!("pick:{}", picks[picks.len() - 2..].join(",")), None));
        }
        let play = self.game.parse(side, action)?;
        let after = self.game.after(side, &play)?;
        let outcome = match (after.outcome(), claim) {
            (None, Some(claim)) => Some(self.claimed(&after, side, claim)?),
            (outcome, _) => outcome.map(GameOutcome::from),
        };
        Ok((self.game.spell(side, &play), outcome))
    }

    fn play(&mut self, side: Side, action: &str, seq: u32) -> Result<(), Unplayable> {
        if let Some(draft) = &self.draft {
            let draft = draft.after(side, action).map_err(Unplayable::table)?;
            match draft.finished() {
                Some(deal) => *self = Self { deal: self.deal.clone(), ..Self::new(&deal, self.book.clone()) },
                None => self.draft = Some(draft),
            }
            return Ok(());
        }
        let play = self.game.parse(side, action).map_err(Unplayable::table)?;
        let (ply, after) = Ply::of_cards(&self.game, side, &play).map_err(Unplayable::table)?;
        self.played.push((side, play));
        self.history.push(Played { side, seq, ends_turn: ply.action == END, clock_ms: None });
        self.plies.push(ply);
        self.hands.push(hands(&after));
        self.game = after;
        self.legal = BySide::default();
        Ok(())
    }

    fn last_played(&mut self) -> Option<&mut Played> {
        self.history.last_mut()
    }

    fn history(&self) -> &[Played] {
        &self.history
    }

    fn plies_from(&self, from: usize) -> Vec<Ply> {
        self.plies[from..].to_vec()
    }

    /// A card that has been drawn or shown cannot be unseen.
    fn takeback_length(&self, _: Side) -> Option<usize> {
        None
    }

    fn take_back(&mut self, _: usize) -> Result<(), Unplayable> {
        Err(Unplayable::table(message!("referee-no-takeback-with-cards")))
    }

    fn outcome(&self) -> Option<GameOutcome> {
        self.game.outcome().map(GameOutcome::from)
    }

    fn claim_kinds(&self) -> Vec<Claim> {
        self.book.claims.iter().copied().filter(|&claim| claim != Claim::Declaration).collect()
    }

    fn claim(&self, side: Side, claim: Claim) -> Result<GameOutcome, Refusal> {
        self.claimed(&self.game, side, claim)
    }

    fn flag_outcome(&self, flagged: Side) -> GameOutcome {
        self.game.flag_outcome(flagged, self.book.flag).into()
    }

    /// PGN has no cards. The moves are written as moves up to the first card, and all from there on as a comment.
    fn record(&self) -> Record {
        let mut record = Record::new(self.start().clone());
        let mut position = self.start().clone();
        record.set_tag("Rules", "Card chess");
        let mut rest = Vec::new();
        for ply in self.plies.iter().filter(|ply| ply.action != END) {
            match position.parse_move(&ply.action).ok().filter(|_| rest.is_empty()) {
                Some(legal) => {
                    record.main.moves.push(Node::new(legal));
                    position.play(legal);
                }
                None => rest.push(format!("{}: {}.", ply.side, ply.san)),
            }
        }
        *record.main.moves.last_mut().map_or(&mut record.main.comment, |last| &mut last.comment) = rest.join(" ");
        record
    }

    fn cards(&self) -> Option<&Self> {
        Some(self)
    }
}
