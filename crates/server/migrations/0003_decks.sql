-- Decks of card chess that were shared by link. `id` is derived from `deck`, which is JSON and never changes.
CREATE TABLE decks (
    id TEXT PRIMARY KEY,
    created BIGINT NOT NULL,
    deck TEXT NOT NULL
);
