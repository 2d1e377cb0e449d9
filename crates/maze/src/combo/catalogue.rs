//! Every combo of every version.

use super::{Combo, Effect};
use crate::gait::{Crosses, DIAGONAL, Ends, STRAIGHT, Shape};
use crate::piece::Piece::{Bishop, King, Knight, Rook};
use crate::terrain::Terrain::{Chasm, Forest, Lava, Wall, Water};

pub(crate) const KINGS_MOUNT: Combo = Combo {
    id: "mount",
    name: "King's Mount",
    pieces: [King, Knight],
    text: "The knight makes a king's step, or the king makes a knight's move.",
    effect: Effect::Borrow(&[(Knight, Shape::Within(1).gait()), (King, Shape::Knight.gait())]),
};

pub(crate) const MONARCH_ESCORT: Combo = Combo {
    id: "escort",
    name: "Monarch Escort",
    pieces: [King, Bishop],
    text: "The bishop slides across one square of water.",
    effect: Effect::Borrow(&[(Bishop, Shape::slide(DIAGONAL, Crosses::One(Water)).gait())]),
};

pub(crate) const HOLY_STEED: Combo = Combo {
    id: "steed",
    name: "Holy Steed",
    pieces: [Knight, Bishop],
    text: "The knight or the bishop ends its move on water.",
    effect: Effect::Borrow(&[
        (Knight, Shape::Knight.ending(Ends::On(Water))),
        (Bishop, Shape::BISHOP.ending(Ends::On(Water))),
    ]),
};

pub(crate) const ROOKS_RAMPAGE: Combo = Combo {
    id: "rampage",
    name: "Rook's Rampage",
    pieces: [Rook, Bishop],
    text: "The rook slides through walls or onto one, and clears each wall that it enters.",
    effect: Effect::Rampage,
};

pub(crate) const ROYAL_DRAWBRIDGE: Combo = Combo {
    id: "drawbridge",
    name: "Royal Drawbridge",
    pieces: [Rook, King],
    text: "The rook stops on a chasm that has clear ground on two opposite sides, and is a bridge while it stays.",
    effect: Effect::Borrow(&[(Rook, Shape::ROOK.ending(Ends::OnNarrowChasm))]),
};

pub(crate) const WAR_HORSE: Combo = Combo {
    id: "horse",
    name: "War Horse",
    pieces: [Knight, Rook],
    text: "The knight leaps through walls or onto one, and clears the walls along its L.",
    effect: Effect::Charge,
};

pub(crate) const MONARCHS_FORTRESS: Combo = Combo {
    id: "fortress",
    name: "Monarch's Fortress",
    pieces: [King, Rook],
    text: "The king makes one rook's move.",
    effect: Effect::Borrow(&[(King, Shape::ROOK.gait())]),
};

pub(crate) const CASTLES_BEACON: Combo = Combo {
    id: "beacon",
    name: "Castle's Beacon",
    pieces: [Knight, Rook],
    text: "The knight runs exactly three free squares along a rank or file.",
    effect: Effect::Borrow(&[(Knight, Shape::short_slide(STRAIGHT, 3, 3).gait())]),
};

pub(crate) const WATCH_THE_DIAGONALS: Combo = Combo {
    id: "watch",
    name: "Knight's Watch",
    pieces: [Knight, Bishop],
    text: "The knight goes to any free square on the bishop's diagonals, whatever lies between.",
    effect: Effect::Summon { mover: Knight, anchor: Bishop, gait: Shape::slide(DIAGONAL, Crosses::Everything).gait() },
};

pub(crate) const WATCH_THE_BISHOP: Combo = Combo {
    id: "watch",
    name: "Knight's Watch",
    pieces: [Knight, Bishop],
    text: "The knight goes to any square that the bishop could move to.",
    effect: Effect::Summon { mover: Knight, anchor: Bishop, gait: Shape::BISHOP.gait() },
};

pub(crate) const HOLY_COMMAND: Combo = Combo {
    id: "command",
    name: "Holy Command",
    pieces: [Bishop, King],
    text: "The bishop goes to any free square within two steps of the king.",
    effect: Effect::Summon { mover: Bishop, anchor: King, gait: Shape::Within(2).gait() },
};

pub(crate) const HIGHWAY_FOR_THE_KING: Combo = Combo {
    id: "highway",
    name: "King's Highway",
    pieces: [Rook, King],
    text: "The king steps onto any blocked square next to it, which becomes clear.",
    effect: Effect::Trample(&[Wall, Water, Lava, Chasm, Forest]),
};

pub(crate) const HIGHWAY_FOR_ALL: Combo = Combo {
    id: "highway",
    name: "King's Highway",
    pieces: [Rook, King],
    text: "A wall or water square next to the king becomes clear, and any one piece may go there.",
    effect: Effect::Pave(&[Wall, Water]),
};

pub(crate) const WATCH_THE_KING: Combo = Combo {
    id: "watch",
    name: "Knight's Watch",
    pieces: [King, Knight],
    text: "The knight goes to any free square next to the king.",
    effect: Effect::Summon { mover: Knight, anchor: King, gait: Shape::Within(1).gait() },
};

pub(crate) const BISHOPS_HURDLE: Combo = Combo {
    id: "hurdle",
    name: "Bishop's Hurdle",
    pieces: [Knight, Bishop],
    text: "The bishop goes to any free square a knight's move from the knight.",
    effect: Effect::Summon { mover: Bishop, anchor: Knight, gait: Shape::Knight.gait() },
};

pub(crate) const HOLY_RAM: Combo = Combo {
    id: "ram",
    name: "Holy Ram",
    pieces: [Bishop, Rook],
    text: "A wall that the bishop faces becomes clear, and the rook may go to any square that the bishop then sees on that line.",
    effect: Effect::Ram,
};
