-- The opening of each finished public game. Both are null until it has been read from the game's log, and again once
-- that has changed. `opening` is JSON, and `listed` is in Unix milliseconds.
CREATE TABLE explored_games (
    game TEXT PRIMARY KEY,
    listed BIGINT,
    opening TEXT
);
CREATE INDEX explored_games_by_time ON explored_games (listed, game);
INSERT INTO explored_games (game) SELECT id FROM games WHERE result <> '*';

-- An imported PGN. `is_whole` is 0 until all its parts are stored.
CREATE TABLE explored_files (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    created BIGINT NOT NULL,
    games BIGINT NOT NULL,
    is_whole BIGINT NOT NULL
);

-- Some of its games' openings: compressed JSON.
CREATE TABLE explored_parts (
    file TEXT NOT NULL,
    part BIGINT NOT NULL,
    games BYTEA NOT NULL,
    PRIMARY KEY (file, part)
);
