-- A daily puzzle, stored when it is first asked for, so that it never changes. `day` is YYYY-MM-DD, and `maze` is its file.
CREATE TABLE maze_days (
    day TEXT PRIMARY KEY,
    maze TEXT NOT NULL,
    rules TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    par BIGINT NOT NULL
);
CREATE INDEX maze_days_by_board ON maze_days (maze);

-- `id` is the hash of a secret that the solver's device made.
CREATE TABLE maze_solvers (
    id TEXT PRIMARY KEY,
    name TEXT
);

-- Who was given a hint or the route of which daily puzzle.
CREATE TABLE maze_help (
    day TEXT NOT NULL,
    solver TEXT NOT NULL,
    PRIMARY KEY (day, solver)
);

-- Each solver's best replayed route. `achieved` is in Unix milliseconds, and `helped` and `on_time` are 0 or 1.
CREATE TABLE maze_results (
    day TEXT NOT NULL,
    solver TEXT NOT NULL,
    route TEXT NOT NULL,
    turns BIGINT NOT NULL,
    helped BIGINT NOT NULL,
    achieved BIGINT NOT NULL,
    on_time BIGINT NOT NULL,
    PRIMARY KEY (day, solver)
);
CREATE INDEX maze_results_by_solver ON maze_results (solver, day);
