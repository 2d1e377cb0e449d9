-- The place of an event among those of `serve --demo`, from 1.
ALTER TABLE events ADD COLUMN demo BIGINT NOT NULL DEFAULT 0;
