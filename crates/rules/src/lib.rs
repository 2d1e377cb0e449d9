//! Armies as data, legal moves, endings, FEN, SAN and PGN for chess and its relatives.
