//! Swiss and round-robin pairing, tie-breaks, tournament files and events.
