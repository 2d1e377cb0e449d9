//! A study's log: its chapters, and every change of them.

use chesshall_rules::{Position, Variant, VariantSpec};
use chesshall_words::message;
use serde::{Deserialize, Serialize};

use super::chapter::{Chapter, Edit, Stamp};
use crate::analysis::Annotated;
use crate::hub::{Logged, Misfit, Pot, Share};
use crate::problem::Problem;

const MOST_CHAPTERS: usize = 64;
const ROOM: Pot = Pot { purpose: "study", sure: 0, common: 16 << 20 };

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Entry {
    Opened,
    Added {
        chapter: String,
        title: String,
        variant: Box<VariantSpec>,
        fen: String,
        tree: Annotated,
    },
    Renamed {
        chapter: String,
        title: String,
    },
    Moved {
        chapter: String,
        index: usize,
    },
    Removed {
        chapter: String,
    },
    /// The editor is a random name that a page gives itself.
    Edited {
        chapter: String,
        editor: String,
        edits: Vec<Edit>,
    },
}

#[derive(Default)]
pub(super) struct Study {
    revision: u32,
    pub(super) chapters: Vec<Chapter>,
}

impl Study {
    pub(super) fn chapter(&self, id: &str) -> Result<&Chapter, Problem> {
        self.chapters
            .iter()
            .find(|chapter| chapter.id == id)
            .ok_or_else(|| Problem::not_found(message!("studies-no-chapter")))
    }

    /// Tries a new entry on a copy of its chapter.
    pub(super) fn check(&self, entry: &Entry) -> Result<(), Problem> {
        let chapters = match entry {
            Entry::Added { .. } if self.chapters.len() >= MOST_CHAPTERS => {
                return Err(Problem::unprocessable(message!("studies-too-many-chapters", most = MOST_CHAPTERS)));
            }
            Entry::Opened | Entry::Added { .. } | Entry::Removed { .. } => Vec::new(),
            Entry::Renamed { chapter, .. } | Entry::Moved { chapter, .. } | Entry::Edited { chapter, .. } => {
                vec![self.chapter(chapter)?.clone()]
            }
        };
        let mut trial = Self { revision: self.revision, chapters };
        trial.take(entry)?;
        trial.chapters.iter().try_for_each(Chapter::check)
    }

    fn take(&mut self, entry: &Entry) -> Result<(), Problem> {
        self.revision += 1;
        let stamp = |editor: &str| Stamp { editor: editor.to_owned(), revision: self.revision };
        let place = |id: &str| {
            self.chapters
                .iter()
                .position(|chapter| chapter.id == id)
                .ok_or_else(|| Problem::not_found(message!("studies-no-chapter")))
        };
        match entry {
            Entry::Opened => {}
            Entry::Added { chapter, title, variant, fen, tree } => {
                let variant = Variant::from_spec(variant).map_err(Problem::unprocessable)?;
                let start = Position::from_fen(&variant, fen).map_err(Problem::unprocessable)?;
                let chapter = Chapter::new(chapter, title, start, tree, &stamp(""))?;
                self.chapters.push(chapter);
            }
            Entry::Renamed { chapter, title } => {
                let place = place(chapter)?;
                self.chapters[place].title.clone_from(title);
            }
            Entry::Moved { chapter, index } => {
                let place = place(chapter)?;
                let moved = self.chapters.remove(place);
                self.chapters.insert((*index).min(self.chapters.len()), moved);
            }
            Entry::Removed { chapter } => self.chapters.retain(|other| other.id != *chapter),
            Entry::Edited { chapter, editor, edits } => {
                let (place, stamp) = (place(chapter)?, stamp(editor));
                edits.iter().try_for_each(|edit| self.chapters[place].edit(edit, &stamp))?;
            }
        }
        Ok(())
    }
}

impl Logged for Study {
    const KIND: &'static str = "study";
    type Entry = Entry;

    fn open(first: &Entry) -> Result<Self, Misfit> {
        matches!(first, Entry::Opened).then(Self::default).ok_or(Misfit::NeverOpened)
    }

    fn apply(&mut self, entry: &Entry) -> Result<(), Misfit> {
        self.take(entry).map_err(Misfit::refused)
    }

    fn share(_: &Entry) -> Option<Share> {
        Some(Share { pot: ROOM, author: 0 })
    }

    fn is_finished(&self) -> bool {
        false
    }
}
