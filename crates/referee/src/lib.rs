//! One live game: seats, clocks, offers and claims, as a pure state machine.
