-- Where the pieces stand in each rated or tournament game that is under way, as the board of its FEN.
-- The engine gives no help there. Derived from the games' logs.
CREATE TABLE guarded_positions (
    game TEXT PRIMARY KEY,
    placement TEXT NOT NULL
);
