//! One tree of moves. An edit names a move by the moves that lead to it, so it means the same after anybody else's.

use chesshall_referee::{GameResult, Ply};
use chesshall_rules::Position;
use chesshall_rules::pgn::DEEPEST_VARIATION;
use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::note::merged;
use crate::analysis::{Annotated, ExportedMove, ImportedGame, ImportedMove, PgnTag, read_move};
use crate::problem::Problem;

const MOST_MOVES: usize = 3_000;
const LONGEST_COMMENT: usize = 10_000;
const MOST_GLYPHS: usize = 16;
/// The first position's place among the nodes.
const ROOT: usize = 0;

/// A change of a chapter. Each can arrive twice and count once.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[schema(as = ChapterEdit)]
pub(crate) enum Edit {
    /// Those of these moves that it lacks.
    Add { moves: Vec<String> },
    /// The comment after these moves. If it is no longer `was`, both editors' words and arrows stay.
    Comment { moves: Vec<String>, was: String, now: String },
    /// The glyphs of the last of these moves.
    Mark { moves: Vec<String>, nags: Vec<u8> },
    /// Its place among its alternatives, where 0 continues the line.
    Place { moves: Vec<String>, index: usize },
    /// It and all that follows, unless somebody else has added to that since the revision `seen`.
    Remove { moves: Vec<String>, seen: u32 },
}

/// Who made a change, and the revision that it led to.
#[derive(Clone, Default)]
pub(super) struct Stamp {
    pub(super) editor: String,
    pub(super) revision: u32,
}

#[derive(Clone, Default)]
struct Node {
    ply: Option<Ply>,
    comment_before: Option<String>,
    comment: String,
    nags: Vec<u8>,
    children: Vec<usize>,
    changed: Stamp,
}

#[derive(Clone)]
pub(super) struct Chapter {
    pub(super) id: String,
    pub(super) title: String,
    pub(super) revision: u32,
    pub(super) start: Position,
    tags: Vec<PgnTag>,
    result: GameResult,
    /// A removed one stays here, with nothing leading to it.
    nodes: Vec<Node>,
}

impl Chapter {
    /// Variations that begin with the same move become one.
    pub(super) fn new(
        id: &str,
        title: &str,
        start: Position,
        tree: &Annotated,
        stamp: &Stamp,
    ) -> Result<Self, Problem> {
        if tree.nodes.len() > MOST_MOVES {
            return Err(too_large());
        }
        let root = Node { comment: tree.comment.clone().unwrap_or_default(), ..Node::default() };
        let (tags, result) = (tree.tags.clone(), tree.result.unwrap_or(GameResult::None));
        let mut reached = vec![(ROOT, start.clone())];
        let mut chapter = Self {
            id: id.to_owned(),
            title: title.to_owned(),
            revision: stamp.revision,
            start,
            tags,
            result,
            nodes: vec![root],
        };
        for (given, number) in tree.nodes.iter().zip(1..) {
            let parent = reached.get(given.parent.map_or(0, |parent| parent.saturating_add(1)));
            let (parent, position) =
                parent.ok_or_else(|| Problem::unprocessable(message!("analysis-move-before-parent", number)))?;
            let (place, after) = chapter.step(*parent, position, &given.action, number, stamp)?;
            let node = &mut chapter.nodes[place];
            node.comment = merged(&node.comment, "", given.comment.as_deref().unwrap_or_default());
            node.comment_before = node.comment_before.take().or_else(|| given.comment_before.clone());
            node.nags.extend(given.nags.iter().filter(|nag| !node.nags.contains(nag)).collect::<Vec<_>>());
            node.ply
                .iter_mut()
                .for_each(|ply| ply.clock_ms = ply.clock_ms.or(given.clock_ms.and_then(|ms| ms.try_into().ok())));
            reached.push((place, after));
        }
        Ok(chapter)
    }

    fn child(&self, parent: usize, action: &str) -> Option<usize> {
        self.nodes[parent]
            .children
            .iter()
            .copied()
            .find(|&child| self.nodes[child].ply.as_ref().is_some_and(|ply| ply.action == action))
    }

    /// The node of a move, which is added if it is new, and the position after it.
    fn step(
        &mut self,
        parent: usize,
        position: &Position,
        text: &str,
        number: usize,
        stamp: &Stamp,
    ) -> Result<(usize, Position), Problem> {
        let (ply, after) = Ply::of(position, read_move(position, text, number)?);
        let place = self.child(parent, &ply.action).unwrap_or_else(|| {
            let place = self.nodes.len();
            self.nodes.push(Node { ply: Some(ply), changed: stamp.clone(), ..Node::default() });
            self.nodes[parent].children.push(place);
            place
        });
        Ok((place, after))
    }

    /// A note on moves that somebody else has just removed brings them back.
    fn reach(&mut self, moves: &[String], stamp: &Stamp) -> Result<&mut Node, Problem> {
        if moves.len() > MOST_MOVES {
            return Err(too_large());
        }
        let first = (ROOT, self.start.clone());
        let step = |(parent, position): (usize, Position), (text, number): (&String, usize)| {
            self.step(parent, &position, text, number, stamp)
        };
        let (place, _) = moves.iter().zip(1..).try_fold(first, step)?;
        Ok(&mut self.nodes[place])
    }

    /// The last of some moves with its parent, if it has them all.
    fn find(&self, moves: &[String]) -> Option<(usize, usize)> {
        let (last, earlier) = moves.split_last()?;
        let parent = earlier.iter().try_fold(ROOT, |parent, text| self.child(parent, text))?;
        Some((parent, self.child(parent, last)?))
    }

    pub(super) fn edit(&mut self, edit: &Edit, stamp: &Stamp) -> Result<(), Problem> {
        self.revision = stamp.revision;
        match edit {
            Edit::Add { moves } => _ = self.reach(moves, stamp)?,
            Edit::Comment { moves, was, now } => {
                let node = self.reach(moves, stamp)?;
                (node.comment, node.changed) = (merged(&node.comment, was, now), stamp.clone());
            }
            Edit::Mark { moves, nags } => self.reach(moves, stamp)?.nags.clone_from(nags),
            Edit::Place { moves, index } => {
                if let Some((parent, place)) = self.find(moves) {
                    let siblings = &mut self.nodes[parent].children;
                    siblings.retain(|&other| other != place);
                    siblings.insert((*index).min(siblings.len()), place);
                }
            }
            Edit::Remove { moves, seen } => {
                if let Some((parent, place)) = self.find(moves) {
                    let is_unseen = |changed: &Stamp| changed.revision > *seen && changed.editor != stamp.editor;
                    if self.walk(place).iter().any(|visit| is_unseen(&self.nodes[visit.place].changed)) {
                        return Err(Problem::conflict(message!("studies-changed-meanwhile")));
                    }
                    self.nodes[parent].children.retain(|&other| other != place);
                }
            }
        }
        Ok(())
    }

    /// The limits on what is newly stored. They hold for no replay.
    pub(super) fn check(&self) -> Result<(), Problem> {
        let visits = self.walk(ROOT);
        let fits = |visit: &Visit| {
            let node = &self.nodes[visit.place];
            node.comment.chars().count() <= LONGEST_COMMENT
                && node.nags.len() <= MOST_GLYPHS
                && visit.depth <= DEEPEST_VARIATION
        };
        if visits.len() <= MOST_MOVES + 1 && visits.iter().all(fits) { Ok(()) } else { Err(too_large()) }
    }

    /// A node and all that follows from it, each after its parent and its earlier siblings.
    fn walk(&self, from: usize) -> Vec<Visit> {
        let (mut visits, mut waiting) = (Vec::new(), vec![Visit { place: from, parent: 0, depth: 0 }]);
        while let Some(visit) = waiting.pop() {
            let child = |(index, &place): (usize, &usize)| Visit {
                place,
                parent: visits.len(),
                depth: visit.depth + usize::from(index > 0),
            };
            waiting.extend(self.nodes[visit.place].children.iter().enumerate().rev().map(child));
            visits.push(visit);
        }
        visits
    }

    pub(super) fn game(&self) -> ImportedGame {
        let filled = |comment: &String| Some(comment.clone()).filter(|comment| !comment.is_empty());
        let shown = |visit: Visit| {
            let Node { ply, comment_before, comment, nags, .. } = &self.nodes[visit.place];
            let nags = nags.iter().copied().map(u16::from).collect();
            Some(ImportedMove {
                ply: ply.clone()?,
                parent: visit.parent.checked_sub(1),
                comment_before: comment_before.clone(),
                comment: filled(comment),
                nags,
            })
        };
        ImportedGame {
            number: 1,
            tags: self.tags.clone(),
            board: 0,
            start_fen: self.start.fen(),
            comment: filled(&self.nodes[ROOT].comment).map(Message::verbatim),
            result: self.result,
            nodes: self.walk(ROOT).into_iter().filter_map(shown).collect(),
        }
    }

    pub(super) fn annotated(&self) -> Annotated {
        let ImportedGame { tags, result, nodes, .. } = self.game();
        let exported = |ImportedMove { ply, parent, comment_before, comment, nags }| ExportedMove {
            action: ply.action,
            parent,
            comment_before,
            comment,
            nags: nags.into_iter().flat_map(u8::try_from).collect(),
            clock_ms: ply.clock_ms.and_then(|ms| ms.try_into().ok()),
        };
        Annotated {
            tags,
            comment: Some(self.nodes[ROOT].comment.clone()),
            result: Some(result),
            nodes: nodes.into_iter().map(exported).collect(),
        }
    }
}

struct Visit {
    place: usize,
    /// Its parent's place among the visits.
    parent: usize,
    /// How many variations it lies inside.
    depth: usize,
}

fn too_large() -> Problem {
    Problem::unprocessable(message!(
        "studies-chapter-too-large",
        moves = MOST_MOVES,
        depth = DEEPEST_VARIATION,
        characters = LONGEST_COMMENT
    ))
}
