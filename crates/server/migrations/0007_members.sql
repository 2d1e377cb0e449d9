-- Times are Unix milliseconds, and flags are 0 or 1. A `kind` is a built-in army's name, `war` or `cards`.

-- `handle` is the name in lower case, and `password` is an Argon2 hash in PHC form.
CREATE TABLE members (
    id TEXT PRIMARY KEY,
    handle TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    password TEXT NOT NULL,
    created BIGINT NOT NULL,
    admin BIGINT NOT NULL,
    banned BIGINT NOT NULL
);

-- `id` is the hash of the cookie's token.
CREATE TABLE sessions (
    id TEXT PRIMARY KEY,
    member TEXT NOT NULL,
    expires BIGINT NOT NULL
);
CREATE INDEX sessions_by_member ON sessions (member);

-- Passwords tried and not found right. `id` is a hash of what is counted, such as an account and an address.
CREATE TABLE password_attempts (
    id TEXT PRIMARY KEY,
    attempts BIGINT NOT NULL,
    expires BIGINT NOT NULL
);

-- Deleted members whose names are still to be taken out of logs.
CREATE TABLE erasures (
    member TEXT PRIMARY KEY,
    asked BIGINT NOT NULL
);

-- What the admins allow, as JSON. Without a row, everything is.
CREATE TABLE hall_policy (
    id BIGINT PRIMARY KEY,
    policy TEXT NOT NULL
);

-- A member's games, derived from their logs. `side` is null for both, and `opponent` is a name in lower case.
CREATE TABLE member_games (
    member TEXT NOT NULL,
    game TEXT NOT NULL,
    created BIGINT NOT NULL,
    kind TEXT NOT NULL,
    side TEXT,
    is_public BIGINT NOT NULL,
    rated BIGINT NOT NULL,
    outcome TEXT NOT NULL,
    opponent TEXT NOT NULL,
    PRIMARY KEY (member, game)
);
CREATE INDEX member_games_by_age ON member_games (member, created, game);
CREATE INDEX member_games_by_outcome ON member_games (member, outcome, created, game);

-- The invitations whose logs name a member.
CREATE TABLE member_invitations (
    member TEXT NOT NULL,
    invitation TEXT NOT NULL,
    PRIMARY KEY (member, invitation)
);

-- Glicko-2, in millionths. The rating is provisional after `established_until`.
CREATE TABLE ratings (
    member TEXT NOT NULL,
    kind TEXT NOT NULL,
    rating BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    played BIGINT NOT NULL,
    established_until BIGINT NOT NULL,
    won BIGINT NOT NULL,
    drawn BIGINT NOT NULL,
    lost BIGINT NOT NULL,
    PRIMARY KEY (member, kind)
);
CREATE INDEX ratings_by_rank ON ratings (kind, rating);

-- A member's `number`th rated game of a kind, in whole points. Of two games that end at once and were rated from the
-- same starting point, the key lets only one in.
CREATE TABLE rating_changes (
    member TEXT NOT NULL,
    kind TEXT NOT NULL,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    side TEXT NOT NULL,
    played BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    gain BIGINT NOT NULL,
    PRIMARY KEY (member, kind, number),
    UNIQUE (game, member)
);

-- Invitations that anybody may accept. `summary` is JSON, and `member` is null for a guest's.
CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    created BIGINT NOT NULL,
    kind TEXT NOT NULL,
    member TEXT,
    listed_until BIGINT NOT NULL,
    summary TEXT NOT NULL
);
CREATE INDEX challenges_by_lapse ON challenges (listed_until);

-- The public games that are not over.
CREATE TABLE live_games (
    id TEXT PRIMARY KEY,
    created BIGINT NOT NULL,
    kind TEXT NOT NULL
);
CREATE INDEX live_games_by_age ON live_games (created, id);
