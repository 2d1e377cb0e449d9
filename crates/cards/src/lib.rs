//! Card chess: cards as data, turns and each player's view.
