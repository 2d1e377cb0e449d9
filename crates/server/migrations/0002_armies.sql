-- Players' armies. `id` is a hash of `toml`, so a row never changes. `created` is in Unix milliseconds.
CREATE TABLE armies (
    id TEXT PRIMARY KEY,
    toml TEXT NOT NULL,
    created BIGINT NOT NULL
);
