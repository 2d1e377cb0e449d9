-- `member` does not want to play `blocked`.
CREATE TABLE blocks (
    member TEXT NOT NULL,
    blocked TEXT NOT NULL,
    PRIMARY KEY (member, blocked)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked);
