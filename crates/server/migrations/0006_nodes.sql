-- The nodes that share the database. `seen` is the play time of a node's last sign of life.
CREATE TABLE nodes (
    id TEXT PRIMARY KEY,
    seen BIGINT NOT NULL,
    sockets BIGINT NOT NULL
);

-- Who has a socket open on which node. `roles` is a JSON object of counts.
CREATE TABLE presence (
    topic TEXT NOT NULL,
    node TEXT NOT NULL REFERENCES nodes (id) ON DELETE CASCADE,
    roles TEXT NOT NULL,
    PRIMARY KEY (topic, node)
);
CREATE INDEX presence_by_node ON presence (node);

-- Written and emptied again after a fault, to find out whether there is room to write.
CREATE TABLE probe (
    filler TEXT NOT NULL
);
