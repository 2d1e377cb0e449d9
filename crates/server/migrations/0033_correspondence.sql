-- Where a member wants letters about their games. `code` is in the letter that asks for `confirmed`, and `due` is
-- when that letter is to be tried, or null once it has gone.
CREATE TABLE member_addresses (
    member TEXT PRIMARY KEY,
    address TEXT NOT NULL,
    language TEXT NOT NULL,
    code TEXT NOT NULL,
    confirmed BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    due BIGINT
);

-- The last day's requests to confirm an address, which are limited. `mailbox` is a hash.
CREATE TABLE address_requests (
    mailbox TEXT NOT NULL,
    member TEXT NOT NULL,
    asked BIGINT NOT NULL
);

-- The member who is on move in a game with days for each move. `ply` tells one turn from the next. `told` is 1 once they have had a letter about it, and 2
-- once they have had one about their time, which is low from the play time `low` on. `due` is in Unix milliseconds.
CREATE TABLE turns (
    game TEXT PRIMARY KEY,
    member TEXT NOT NULL,
    ply BIGINT NOT NULL,
    low BIGINT,
    told BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    due BIGINT
);
CREATE INDEX turns_by_member ON turns (member);
