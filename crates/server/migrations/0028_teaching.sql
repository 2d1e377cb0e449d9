-- A verdict on one move of a finished game.
CREATE TABLE reviews (
    game TEXT NOT NULL,
    ply BIGINT NOT NULL,
    verdict TEXT NOT NULL,
    PRIMARY KEY (game, ply)
);

-- A learner is a member, or the hash of a guest's secret. The score is from 1 to 3, or 0 for a puzzle that was only failed.
CREATE TABLE progress (
    learner TEXT NOT NULL,
    kind TEXT NOT NULL,
    item TEXT NOT NULL,
    score BIGINT NOT NULL,
    changed BIGINT NOT NULL,
    -- When a failed puzzle comes back.
    due BIGINT,
    PRIMARY KEY (learner, kind, item)
);

CREATE TABLE puzzle_ratings (
    learner TEXT NOT NULL,
    kind TEXT NOT NULL,
    glicko TEXT NOT NULL,
    PRIMARY KEY (learner, kind)
);

-- Those of the hall's games, and imported ones. The starter puzzles are in the program.
CREATE TABLE puzzles (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    origin TEXT NOT NULL,
    game TEXT,
    created BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    themes TEXT NOT NULL,
    variant TEXT NOT NULL,
    puzzle TEXT NOT NULL
);
CREATE INDEX puzzles_by_kind ON puzzles (kind, origin, rating);

-- A node takes a game by putting it off. One that has been searched is never due again.
CREATE TABLE puzzle_searches (
    game TEXT PRIMARY KEY,
    due BIGINT
);
CREATE INDEX puzzle_searches_by_time ON puzzle_searches (due);
INSERT INTO puzzle_searches (game, due) SELECT id, 1 FROM games WHERE result <> '*';

-- A study's chapters are in the log.
CREATE TABLE studies (
    id TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    title TEXT NOT NULL,
    changed BIGINT NOT NULL,
    showing TEXT,
    shown_until BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX studies_by_owner ON studies (owner);

CREATE TABLE study_editors (
    study TEXT NOT NULL,
    member TEXT NOT NULL,
    PRIMARY KEY (study, member)
);
CREATE INDEX study_editors_by_member ON study_editors (member);

CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    coach TEXT NOT NULL,
    name TEXT NOT NULL,
    chat BIGINT NOT NULL,
    created BIGINT NOT NULL
);

-- `issued` says that the coach made the account, and so may give it a new password.
CREATE TABLE pupils (
    class TEXT NOT NULL,
    member TEXT NOT NULL,
    joined BIGINT NOT NULL,
    issued BIGINT NOT NULL,
    PRIMARY KEY (class, member)
);
CREATE INDEX pupils_by_member ON pupils (member);

CREATE TABLE homework (
    id TEXT PRIMARY KEY,
    class TEXT NOT NULL,
    title TEXT NOT NULL,
    created BIGINT NOT NULL,
    tasks TEXT NOT NULL
);
CREATE INDEX homework_by_class ON homework (class, created);
