create table tournament (
    id            text collate "C" primary key,
    number        bigint generated always as identity,
    app           text collate "C" not null,
    listed        boolean not null,  -- whether its app made it
    maker         text collate "C",  -- the player who did, until they are erased
    name          text,
    label         text collate "C",
    regulations   text not null,     -- a JSON object
    starts_at     timestamptz,
    version       integer not null,
    status        text not null,
    round         integer not null,
    rounds        integer,
    entrants      integer not null,
    next_round_at timestamptz,
    due_at        timestamptz,       -- when a replica must next look at it, if no game ends before
    created_at    timestamptz not null,
    updated_at    timestamptz not null
);
create index tournament_by_app on tournament (app, listed, number);
create index tournament_by_maker on tournament (app, maker) where maker is not null;
create index tournament_by_due on tournament (due_at) where due_at is not null;
create index tournament_ended on tournament (updated_at) where status in ('FINISHED', 'CANCELLED');

create table entrant (
    number     bigint generated always as identity primary key, -- the order of entry
    tournament text collate "C" not null references tournament on delete cascade,
    player     text collate "C", -- until they are erased
    name       text,
    seed       integer,          -- from the start
    withdrawn  boolean not null default false,
    unique (tournament, player)
);
create index entrant_by_player on entrant (player);

-- a and b are seeds, and a has the red discs.
create table tournament_match (
    tournament text collate "C" references tournament on delete cascade,
    round      integer,
    board      integer,
    a          integer not null,
    b          integer,
    game_ids   text not null, -- with blanks between
    results    text not null, -- a letter for each game that has ended: who won (a or b), a draw (d), or nothing (n)
    a_moved    boolean not null,
    b_moved    boolean not null,
    decision   text,
    primary key (tournament, round, board)
);

-- A game that has ended, and that its match has yet to count. A game's commit only appends here, so it never waits for its tournament.
create table tournament_result (
    game_id    text collate "C" primary key,
    tournament text collate "C" not null,
    result     text not null,
    a_moved    boolean not null,
    b_moved    boolean not null
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);
create index tournament_result_by_tournament on tournament_result (tournament);
