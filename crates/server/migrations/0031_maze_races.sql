-- A race is kept for a day. `host` is the hash of the token that starts it. Times are Unix milliseconds.
CREATE TABLE maze_races (
    id TEXT PRIMARY KEY,
    created BIGINT NOT NULL,
    host TEXT NOT NULL,
    maze TEXT NOT NULL,
    par BIGINT NOT NULL,
    started BIGINT
);

-- `solver` is a member or a device, and only a guest has a `name` here. `turns` and `took` are null until it is solved.
CREATE TABLE maze_racers (
    race TEXT NOT NULL,
    solver TEXT NOT NULL,
    joined BIGINT NOT NULL,
    name TEXT,
    is_namesake BIGINT NOT NULL,
    turns BIGINT,
    helped BIGINT NOT NULL,
    took BIGINT,
    PRIMARY KEY (race, solver)
);
