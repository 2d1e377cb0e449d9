-- The armies that members have published. One that an admin took down stays, so that it is not published again.
CREATE TABLE gallery (
    army TEXT PRIMARY KEY,
    member TEXT NOT NULL,
    title TEXT NOT NULL,
    published BIGINT NOT NULL,
    taken_down BIGINT NOT NULL DEFAULT 0
);
