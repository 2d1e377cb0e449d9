//! What is fixed before the first move.

use chesshall_rules::{BySide, RuleBook, Side};
use chesshall_words::Message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{TableSetup, TimeControl, Unplayable};

/// How the players came together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum GameMode {
    /// Its creator was given both seats.
    BothSeats,
    /// Both play on one device, so an offer is granted at once.
    OneScreen,
    /// By invitation.
    Friend,
    /// By an open challenge.
    Lobby,
    /// Against the bot.
    Bot,
    /// In a tournament: no abort, takeback or rematch, and an arbiter can be called.
    Event,
}

/// Who sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = GamePlayer)]
pub struct Player {
    /// As the player gave it, or what the hall calls a bot or a guest with a member's name.
    #[schema(required)]
    pub name: Option<Message>,
    /// The level, if it is the bot. For a bot with a rating it is the nearest.
    #[schema(required)]
    pub bot: Option<u8>,
    /// Whether the name is that of an account.
    #[serde(default)]
    #[schema(required)]
    pub member: bool,
    /// The member's rating in this kind of game when it began, or the one that the bot was asked to play at.
    #[schema(required)]
    pub rating: Option<Rating>,
}

/// A rating as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Rating {
    /// In whole points.
    pub points: i32,
    /// Whether too few recent games stand behind it.
    pub provisional: bool,
}

/// A copy of all that a game depends on, so that no later edit of an army or a rule book changes it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Terms {
    /// The game and its starting position.
    pub table: TableSetup,
    /// The rule book.
    pub rules: RuleBook,
    /// How the players came together.
    pub mode: GameMode,
    /// Whether the result counts for the players' ratings. Then no move is taken back.
    #[serde(default)]
    pub rated: bool,
    /// Who they are.
    pub players: BySide<Player>,
    /// Their time, if there is a clock.
    pub time: Option<BySide<TimeControl>>,
    /// Whether the clock is pressed by a command, and not by the move.
    pub manual_press: bool,
    /// Unix milliseconds at which play and the clock start. Without it the clock starts once each side has moved.
    pub starts: Option<i64>,
    /// Unix milliseconds at which the game was made.
    pub created: i64,
    /// PGN tags to write, such as `Event` and `Round`.
    pub tags: Vec<(String, String)>,
}

impl Terms {
    /// Terms with no names and no clock.
    pub fn new(table: TableSetup, rules: RuleBook, mode: GameMode, created: i64) -> Self {
        Self {
            table,
            rules,
            mode,
            rated: false,
            players: BySide::default(),
            time: None,
            manual_press: false,
            starts: None,
            created,
            tags: Vec::new(),
        }
    }

    /// Whether each move has its own time, so that the players need not be there together.
    pub fn is_by_correspondence(&self) -> bool {
        self.time.is_some_and(|time| time.white.per_move || time.black.per_move)
    }

    /// Takes a player's name out. A tournament's record is its organiser's, and keeps it.
    pub fn forget(&mut self, side: Side) {
        if self.mode != GameMode::Event {
            self.players[side] = Player::default();
        }
    }

    pub(crate) fn check(&self) -> Result<(), Unplayable> {
        if self.manual_press && (self.time.is_none() || self.mode != GameMode::OneScreen) {
            return Err(Unplayable::ManualPress);
        }
        self.time.iter().flat_map(|time| [time.white, time.black]).try_for_each(TimeControl::check)
    }

    /// The players change colours. With `swap_armies` the board and the clock stay as they were, so each player takes
    /// over the other's army and handicap; without, those go with the player.
    pub(crate) fn rematch(&self, swap_armies: bool, created: i64) -> Self {
        let mut next = Self { players: self.players.clone().swapped(), created, ..self.clone() };
        if let Some(table) = self.table.turned().filter(|_| !swap_armies) {
            next.table = table;
            next.time = self.time.map(BySide::swapped);
        }
        Self { table: next.table.for_rematch(created), ..next }
    }
}
