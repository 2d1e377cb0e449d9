-- A log's entries up to `seq`, in place of their rows: a zlib stream that was made with a dictionary. Later entries are
-- rows again. `changed` is the time of the last one, in Unix milliseconds.
CREATE TABLE packed_logs (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL,
    changed BIGINT NOT NULL,
    dictionary BIGINT NOT NULL,
    entries BYTEA NOT NULL
);

-- What many logs have in common, such as their armies. `id` is a hash of it.
CREATE TABLE dictionaries (
    id BIGINT PRIMARY KEY,
    words TEXT NOT NULL
);

-- The finished games that have rows in `log`. A running hall packs them, each in a transaction of its own.
CREATE TABLE unpacked_games (
    id TEXT PRIMARY KEY
);
INSERT INTO unpacked_games (id) SELECT id FROM games WHERE summary IS NOT NULL;

-- A summary is compressed too. An old game's is made from its log again when that is packed.
ALTER TABLE games DROP COLUMN summary;
ALTER TABLE games ADD COLUMN summary BYTEA;
