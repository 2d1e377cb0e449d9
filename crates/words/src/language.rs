//! The languages that the hall speaks, and which of them a reader gets.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::catalogue::Catalogue;
use crate::texts::TEXTS;
use crate::{Worded, message};

const ENGLISH: &str = "en";
/// English with accents and a third longer, in which untranslated text and overflow show. It is in no list.
const PSEUDO: &str = "en-XA";

struct Entry {
    tag: String,
    catalogue: OnceLock<Catalogue>,
}

static LANGUAGES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let tags: BTreeSet<String> = TEXTS.keys().cloned().chain([PSEUDO.to_owned()]).collect();
    tags.into_iter().map(|tag| Entry { tag, catalogue: OnceLock::new() }).collect()
});

thread_local! {
    static SPOKEN: Cell<Option<Language>> = const { Cell::new(None) };
}

/// A folder under `languages/`. It is stored as its tag.
#[derive(Clone, Copy)]
pub struct Language(&'static Entry);

impl Language {
    /// The language of the terminal, and of readers whose own the hall does not speak.
    pub fn english() -> Self {
        Self::tagged(ENGLISH).expect("the English catalogue is part of the program")
    }

    /// All that a reader can choose.
    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().filter(|entry| entry.tag != PSEUDO).map(Self)
    }

    /// The language with exactly this tag.
    pub fn tagged(tag: &str) -> Option<Self> {
        LANGUAGES.iter().find(|entry| entry.tag.eq_ignore_ascii_case(tag)).map(Self)
    }

    /// The best one for the value of an `Accept-Language` header. `es-MX` gets `es`, and `zh-CN` gets `zh-Hans`.
    pub fn accepted(header: &str) -> Self {
        let primary = |tag: &str| tag.split('-').next().unwrap_or_default().to_ascii_lowercase();
        let nearest =
            |tag: &str| Self::tagged(tag).or_else(|| Self::all().find(|it| primary(it.tag()) == primary(tag)));
        let wanted = accept_language::parse_with_quality(header);
        wanted.iter().filter(|(_, quality)| *quality > 0.0).find_map(|(tag, _)| nearest(tag)).unwrap_or_default()
    }

    /// Such as `zh-Hans`.
    pub fn tag(self) -> &'static str {
        &self.0.tag
    }

    /// Its own name for itself.
    pub fn name(self) -> String {
        self.say(&message!("language-name"))
    }

    /// The words, as the catalogue has them.
    pub fn say(self, what: &impl Worded) -> String {
        self.catalogue().say(&what.message())
    }

    /// The words with a capital and a full stop.
    pub fn sentence(self, what: &impl Worded) -> String {
        self.say(&message!("sentence", words = what.message()))
    }

    /// Runs `serialise`, in which every [`Message`](crate::Message) is serialised as words of this language.
    pub fn speaking<T>(self, serialise: impl FnOnce() -> T) -> T {
        /// Also after a panic, or the thread would go on to store words in a log.
        struct Restore(Option<Language>);
        impl Drop for Restore {
            fn drop(&mut self) {
                SPOKEN.set(self.0);
            }
        }
        let _restore = Restore(SPOKEN.replace(Some(self)));
        serialise()
    }

    pub(crate) fn spoken() -> Option<Self> {
        SPOKEN.get()
    }

    pub(crate) fn catalogue(self) -> &'static Catalogue {
        self.0.catalogue.get_or_init(|| match self.tag() {
            PSEUDO => Catalogue::load(ENGLISH, ENGLISH).disguised(),
            tag => Catalogue::load(tag, ENGLISH),
        })
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::english()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.tag())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|tag| Self::accepted(&tag))
    }
}
