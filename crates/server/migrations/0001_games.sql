-- Everything that has a history. `id` is the kind and the public id, as in `game:4fJk…`, and `entry` is JSON.
CREATE TABLE log (
    id TEXT NOT NULL,
    seq BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (id, seq)
);

-- When to look at a log again, at the latest. `scale` is `play` or `unix`, and `due` is in milliseconds on it.
-- `seq` is the entry that set it.
CREATE TABLE deadlines (
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    scale TEXT NOT NULL,
    due BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    PRIMARY KEY (kind, id)
);
CREATE INDEX deadlines_by_time ON deadlines (scale, kind, due);

-- One row: the time that the chess clocks run on, which stands still while the hall is down. Where nodes share it,
-- `counted` is the database's own time, in Unix milliseconds, up to which it has been counted.
CREATE TABLE play_time (
    id BIGINT PRIMARY KEY,
    now BIGINT NOT NULL,
    counted BIGINT NOT NULL
);
INSERT INTO play_time (id, now, counted) VALUES (1, 0, 0);

-- A row for each game, derived from its log. `summary` is JSON, and is set once the game is over.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    created BIGINT NOT NULL,
    variant TEXT NOT NULL,
    result TEXT NOT NULL,
    summary TEXT
);
CREATE INDEX games_by_age ON games (created);
