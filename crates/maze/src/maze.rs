//! A maze that is known to be well formed.

use crate::square::{Square, Squares};
use crate::terrain::{Ground, Terrain};
use crate::version::Version;

pub(crate) const GOLD: char = '$';

/// A board and the version that it is played under. It is read with [`Maze::parse`], and displays as its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) version: Version,
    pub(crate) title: Option<String>,
    pub(crate) goal: Square,
    pub(crate) ground: Ground,
    /// A position's bits for the gold that is left are in this order.
    pub(crate) gold: Vec<Square>,
}

impl Maze {
    /// The most gold that a maze can hold.
    pub(crate) const MOST_GOLD: usize = u32::BITS as usize;

    /// The version that it is played under.
    pub fn version(&self) -> Version {
        self.version
    }

    /// Its title, if its file gives one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The same maze without its title, which is equal to any other with this board and version.
    #[must_use]
    pub fn untitled(&self) -> Self {
        Self { title: None, ..self.clone() }
    }

    /// The top right square.
    pub fn goal(&self) -> Square {
        self.goal
    }

    /// The numbers of files and ranks.
    pub fn size(&self) -> (u8, u8) {
        (self.goal.file() + 1, self.goal.rank() + 1)
    }

    /// The squares as a diagram shows them: the top rank first, each from left to right.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Square> + use<>> + use<> {
        let (files, ranks) = self.size();
        (0..ranks).rev().map(move |rank| (0..files).map(move |file| Square::new(file, rank)))
    }

    /// The character of a square in the file, or a space off the board.
    pub fn symbol(&self, square: Square) -> char {
        if self.gold.contains(&square) { GOLD } else { self.ground.at(square).map_or(' ', Terrain::symbol) }
    }

    pub(crate) fn squares(&self) -> Squares {
        self.ground.any_of(Terrain::ALL)
    }

    /// The bit of the gold on a square, or 0.
    pub(crate) fn gold_bit(&self, square: Square) -> u32 {
        self.gold.iter().position(|&gold| gold == square).map_or(0, |index| 1 << index)
    }
}
