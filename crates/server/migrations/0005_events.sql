-- A row for each tournament. `organiser` is the hash of the organiser's token, which the host can replace while the
-- hall runs. `summary` is JSON, derived from the log.
CREATE TABLE events (
    id TEXT PRIMARY KEY,
    created BIGINT NOT NULL,
    organiser TEXT NOT NULL,
    summary TEXT NOT NULL
);
CREATE INDEX events_by_age ON events (created);

-- Mail that is still to be sent, written in the transaction of the change that it tells of. A player has at most one
-- letter waiting, so that nobody is sent a board that has changed since.
CREATE TABLE event_mail (
    event TEXT NOT NULL,
    player BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    letter TEXT NOT NULL,
    attempts BIGINT NOT NULL,
    due BIGINT NOT NULL,
    PRIMARY KEY (event, player)
);
