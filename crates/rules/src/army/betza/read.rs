//! From the notation to move rules.

use chesshall_words::{Message, Worded, message, worded_errors};

use super::{ATOMS, Movement, Offsets, all_leaps, leaps};
use crate::army::{Mirror, MoveRule, Purpose, Travel};

const LONGEST: usize = 200;
const VERTICAL: &[u8] = b"fbvh";
const HORIZONTAL: &[u8] = b"lrsh";

/// Why a text is no piece of ours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BetzaError(Message);

impl Worded for BetzaError {
    fn message(&self) -> Message {
        self.0.clone()
    }
}

worded_errors!(BetzaError);

/// An atom with the small letters before it, and its range.
struct Term<'a> {
    text: &'a str,
    modifiers: &'a [u8],
    atom: char,
    /// For a rider, how many steps it may take, where 0 is any number.
    steps: Option<u8>,
}

/// Reads one piece. The `a:` that stands before it in Fairy-Stockfish's files may be there.
///
/// # Errors
/// The first term that is malformed, or that means what no army here can do.
pub fn read(text: &str) -> Result<Movement, BetzaError> {
    if text.len() > LONGEST {
        return Err(BetzaError(message!("betza-too-long", most = LONGEST)));
    }
    let text: String = text.rsplit(':').next().unwrap_or_default().split_whitespace().collect();
    if let Some(sign) = text.chars().find(|sign| !sign.is_ascii_alphanumeric()) {
        return Err(BetzaError(message!("betza-unknown", term = text, letter = sign.escape_debug().to_string())));
    }
    let mut movement = Movement::default();
    let mut rest = text.as_str();
    loop {
        let term = next_term(rest).ok_or_else(|| BetzaError(message!("betza-no-atom", term = rest)))?;
        term.add_to(&mut movement).map_err(BetzaError)?;
        rest = &rest[term.text.len()..];
        if rest.is_empty() {
            return Ok(movement);
        }
    }
}

fn next_term(text: &str) -> Option<Term<'_>> {
    let at = text.find(|sign: char| sign.is_ascii_uppercase())?;
    let atom = char::from(text.as_bytes()[at]);
    let suffix = text[at + 1..].chars().next().and_then(|next| if next == atom { Some(0) } else { next.to_digit(10) });
    let steps = suffix.map(|steps| steps as u8).or("RBQ".contains(atom).then_some(0));
    Some(Term { text: &text[..=at + usize::from(suffix.is_some())], modifiers: &text.as_bytes()[..at], atom, steps })
}

impl Term<'_> {
    fn has(&self, modifier: u8) -> bool {
        self.modifiers.contains(&modifier)
    }

    fn refusal(&self, what: Message) -> Message {
        message!("betza-refused", term = self.text, what)
    }

    fn unknown(&self, letter: char) -> Message {
        match letter {
            'o' => self.refusal(message!("betza-cylinder")),
            'z' => self.refusal(message!("betza-crooked")),
            'q' => self.refusal(message!("betza-circular")),
            'j' => self.refusal(message!("betza-must-jump")),
            'a' | 't' | 'y' => self.refusal(message!("betza-several-legs")),
            'd' => self.refusal(message!("betza-own-capture")),
            'U' => self.refusal(message!("betza-anywhere")),
            'O' => message!("betza-castling", term = self.text),
            _ => message!("betza-unknown", term = self.text, letter = letter.to_string()),
        }
    }

    fn add_to(&self, movement: &mut Movement) -> Result<(), Message> {
        if let Some(&letter) = self.modifiers.iter().find(|letter| !b"mcpgniefbvlrsh".contains(letter)) {
            return Err(self.unknown(letter.into()));
        }
        let letters = match self.atom {
            'K' | 'Q' => vec!['W', 'F'],
            'R' => vec!['W'],
            'B' => vec!['F'],
            other => vec![other],
        };
        let only = match (self.has(b'm'), self.has(b'c')) {
            (true, false) => Some(Purpose::Move),
            (false, true) => Some(Purpose::Capture),
            _ => None,
        };
        movement.en_passant |= self.has(b'e');
        for &letter in &letters {
            let &(_, atom) = ATOMS.iter().find(|known| known.0 == letter).ok_or_else(|| self.unknown(letter))?;
            let (travel, offsets) = (self.travel(atom)?, self.offsets(atom, letters.len() == 1)?);
            if self.has(b'i') {
                let is_diagonal = offsets == Offsets::from([(-2, 2), (2, 2)]);
                let is_double_step = (is_diagonal || offsets == Offsets::from([(0, 2)])) && !movement.double_step;
                if !(is_double_step && travel == Travel::Walk && only == Some(Purpose::Move)) {
                    return Err(self.refusal(message!("betza-first-move")));
                }
                (movement.double_step, movement.double_step_diagonal) = (true, is_diagonal);
                continue;
            }
            let range = self.steps.filter(|&steps| steps > 0);
            let rule = |(by, mirror)| MoveRule { travel, by, mirror, range, only, from: None, palace_lines: false };
            movement.moves.extend(folded(atom, &offsets).into_iter().map(rule));
        }
        Ok(())
    }

    fn travel(&self, (short, long): (i8, i8)) -> Result<Travel, Message> {
        match (self.has(b'p'), self.has(b'g'), self.has(b'n'), self.steps) {
            (false, false, false, None) => Ok(Travel::Leap),
            (false, false, false, Some(_)) => Ok(Travel::Slide),
            (false, false, true, None) if (short, long) != (1, 3) => Ok(Travel::Walk),
            (false, false, true, _) => Err(self.refusal(message!("betza-lame"))),
            (true, false, false, Some(0)) if long == 1 => Ok(Travel::Hop),
            (false, true, false, Some(0)) if long == 1 => Ok(Travel::ShortHop),
            _ => Err(self.refusal(message!("betza-hopper"))),
        }
    }

    fn offsets(&self, atom: (i8, i8), is_alone: bool) -> Result<Offsets, Message> {
        let mut directions = Vec::new();
        let mut rest = self.modifiers;
        while let [letter, after @ ..] = rest {
            let crosses =
                |one: &[u8], other: &[u8]| one.contains(letter) && after.first().is_some_and(|it| other.contains(it));
            let is_pair =
                after.first() == Some(letter) || crosses(VERTICAL, HORIZONTAL) || crosses(HORIZONTAL, VERTICAL);
            let second = if is_pair { after[0] } else { *letter };
            rest = &after[usize::from(is_pair)..];
            // A straight atom has only one leg, so there each letter stands for itself: `fsW` goes forward or sideways.
            match (VERTICAL.contains(letter) || HORIZONTAL.contains(letter), is_alone && atom.0 == 0) {
                (false, _) => {}
                (true, true) => directions.extend([[*letter; 2], [second; 2]]),
                (true, false) => directions.push([*letter, second]),
            }
        }
        if directions.is_empty() {
            return Ok(all_leaps(atom));
        }
        let sets: Option<Vec<_>> = directions.into_iter().map(|direction| leaps(atom, direction)).collect();
        Ok(sets.ok_or_else(|| message!("betza-bad-direction", term = self.text))?.into_iter().flatten().collect())
    }
}

/// As few rules as give these leaps.
fn folded(atom: (i8, i8), offsets: &Offsets) -> Vec<([i8; 2], Mirror)> {
    if *offsets == all_leaps(atom) {
        return vec![(atom.into(), Mirror::All)];
    }
    let fold = |&(right, up): &(i8, i8)| match right != 0 && offsets.contains(&(-right, up)) {
        true => (right > 0).then_some(([right, up], Mirror::Sideways)),
        false => Some(([right, up], Mirror::None)),
    };
    offsets.iter().rev().filter_map(fold).collect()
}
