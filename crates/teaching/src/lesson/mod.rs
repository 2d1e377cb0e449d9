//! A course for a beginner, made from nothing but an army's definition. The same army always gets the same one.
//!
//! Positions are drawn at random, and kept once a search has solved them. The learner is White.

mod collect;
mod feat;
mod small_games;
mod workshop;

use chesshall_rules::{Army, Kind, Position, Square, Variant, VariantError};
use chesshall_words::{Message, Worded, message};
use serde::Serialize;
use utoipa::ToSchema;

use self::feat::Feat;
use self::workshop::Workshop;
use crate::Attempt;

/// No exercise takes so many, and none is judged further.
const MOST_PLIES: usize = 400;

/// All the lessons of one army.
pub struct Course {
    /// Its home game.
    pub variant: Variant,
    /// In the order in which to take them. Those that the army has no use for are left out.
    pub lessons: Vec<Lesson>,
}

/// A few exercises on one thing.
pub struct Lesson {
    /// Such as `piece-r` or `check`.
    pub id: String,
    /// Its part of the course.
    pub stage: Stage,
    /// Its name.
    pub title: Message,
    /// The kind whose moves it teaches.
    pub piece: Option<Kind>,
    /// At least one.
    pub exercises: Vec<Exercise>,
}

/// A part of a course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = LessonStage)]
pub enum Stage {
    /// How each piece moves.
    Pieces,
    /// Captures, check and mate.
    Basics,
    /// Small games against the bot.
    Games,
}

/// One position, and what to do in it.
#[derive(Clone)]
pub struct Exercise {
    /// It may lack royal pieces.
    pub start: Position,
    /// What to do.
    pub task: Message,
    /// The opponent's last move in coordinates, where that matters.
    pub last: Option<String>,
    /// A shortest solution, in coordinates. A game has none.
    pub solution: Vec<String>,
    aim: Aim,
}

#[derive(Clone)]
enum Aim {
    /// The piece on a square visits the stars and captures every enemy, while nothing else moves.
    Collect {
        from: Square,
        stars: Vec<Square>,
    },
    Feat(Feat),
    /// A win against a bot of this level.
    Game(u8),
}

impl Course {
    /// An army's course.
    ///
    /// # Errors
    /// When it cannot play itself.
    pub fn of(army: &Army) -> Result<Self, VariantError> {
        let variant = Variant::home(army)?;
        let mut workshop = Workshop::new(&variant);
        let mut lessons = Vec::new();
        for kind in workshop.taught.clone() {
            let id = format!("piece-{}", variant.code(kind).to_lowercase().replace('+', "promoted-"));
            let (title, exercises) = (variant.piece_name(kind), collect::stars(&mut workshop, kind));
            lessons.push(Lesson { id, stage: Stage::Pieces, title, piece: Some(kind), exercises });
        }
        let mut feats = |feats: &[Feat]| feats.iter().filter_map(|feat| feat.exercise(&mut workshop)).collect();
        let basics = [
            ("defend", feats(&[Feat::Save; 4])),
            ("check", feats(&[Feat::Check; 4])),
            ("escape", feats(&[Feat::Flee, Feat::TakeChecker, Feat::Block])),
            ("mate", feats(&[Feat::Mate; 5])),
            ("arrive", feats(&[Feat::Arrive; 2])),
            ("special", feats(&Feat::SPECIAL)),
        ];
        let basics = [("capture", collect::captures(&mut workshop))].into_iter().chain(basics);
        let games = [("pawns", Vec::from_iter(small_games::pawns(army))), ("finish", small_games::endings(&workshop))];
        let staged = basics.map(|lesson| (Stage::Basics, lesson)).chain(games.map(|lesson| (Stage::Games, lesson)));
        lessons.extend(staged.map(|(stage, (id, exercises))| Lesson {
            id: id.to_owned(),
            stage,
            title: Message::of_family("lesson-title", id),
            piece: None,
            exercises,
        }));
        lessons.retain(|lesson| !lesson.exercises.is_empty());
        Ok(Self { variant, lessons })
    }

    /// One of its lessons.
    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.id == id)
    }
}

impl Exercise {
    /// Judges a line, and answers its last move. In a game the line holds the bot's moves too.
    ///
    /// # Errors
    /// When a move was not on offer.
    pub fn attempt(&self, moves: &[String]) -> Result<Attempt, Message> {
        if moves.len() > MOST_PLIES {
            return Ok(Attempt::at(self.start.clone()).failed(Some(message!("lesson-too-long"))));
        }
        match &self.aim {
            Aim::Collect { from, stars } => collect::attempt(&self.start, *from, stars, moves),
            Aim::Feat(feat) => feat.attempt(&self.start, moves.first()),
            Aim::Game(level) => small_games::attempt(&self.start, *level, moves).map_err(|why| why.message()),
        }
    }

    /// The fewest moves that solve it, unless it is a game.
    pub fn par(&self) -> Option<usize> {
        Some(self.solution.len()).filter(|&par| par > 0)
    }

    /// From 1 to 3, for a solution of so many moves.
    pub fn score(&self, moves: usize) -> u8 {
        match self.par().map_or(0, |par| moves.saturating_sub(par)) {
            0 => 3,
            1..=2 => 2,
            _ => 1,
        }
    }
}
