//! What players call an army and its pieces. A built-in army's words are translated, and a player's stay as typed.

use chesshall_words::{Language, Message, message};

use super::{Army, ArmyDraft, BuiltIn, PieceDraft};
use crate::Side;

impl Army {
    /// The name that players see.
    pub fn title(&self) -> Message {
        match self.identity() {
            Some(built_in) => Message::of_family("army-title", built_in.name()),
            None => Message::verbatim(&self.draft.title),
        }
    }

    /// A sentence for the gallery.
    pub fn about(&self) -> Message {
        match self.identity() {
            Some(built_in) => Message::of_family("army-about", built_in.name()),
            None => Message::verbatim(&self.draft.about),
        }
    }

    fn origin(&self) -> Message {
        match self.identity() {
            Some(built_in) => Message::of_family("army-origin", built_in.name()),
            None => Message::verbatim(&self.draft.origin),
        }
    }

    /// One of its pieces, as one side has it or as either does. In Chinese, Red's general is not Black's.
    pub(crate) fn piece_name(&self, piece: &PieceDraft, side: impl Into<Option<Side>>) -> Message {
        let Some(built_in) = self.identity() else { return piece.own_name() };
        let built_in = if built_in.goes_to_war() { built_in } else { BuiltIn::Chess };
        let letter = piece.letter.to_ascii_lowercase().replace('+', "promoted-");
        let name = Message::of_family("army-piece", format_args!("{}-{letter}", built_in.name()));
        match side.into() {
            Some(side) => name.with("side", &side),
            None => name,
        }
    }

    /// For a player's army that has a built-in one's title in some language, a title that tells the two apart.
    pub fn home_made_title(&self) -> Option<String> {
        if self.is_built_in() {
            return None;
        }
        let letters = |title: &str| title.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        let own = letters(&self.draft.title);
        // Many languages spell "Shogi" as English does.
        [Language::english()].into_iter().chain(Language::all()).find_map(|language| {
            let is_namesake = |known: &Self| letters(&language.say(&known.title())) == own || known.name() == own;
            let known = BuiltIn::ALL.map(BuiltIn::army).into_iter().find(is_namesake)?;
            Some(language.say(&message!("army-home-made", title = known.title())))
        })
    }

    /// The definition with its words in a language, to show or to start an army of one's own from.
    pub fn draft_in(&self, language: Language) -> ArmyDraft {
        let named = |piece: &PieceDraft| PieceDraft {
            name: language.say(&self.piece_name(piece, Side::White)),
            ..piece.clone()
        };
        ArmyDraft {
            title: language.say(&self.title()),
            about: language.say(&self.about()),
            origin: language.say(&self.origin()),
            pieces: self.draft.pieces.iter().map(named).collect(),
            ..self.draft().clone()
        }
    }
}

impl PieceDraft {
    /// The name that its author gave it.
    pub(super) fn own_name(&self) -> Message {
        message!("army-own-piece", name = self.name)
    }
}
