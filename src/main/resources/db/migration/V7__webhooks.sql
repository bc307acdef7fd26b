set local lock_timeout = '10s';

-- A webhook that has yet to be delivered. It is written in the commit of the change that it tells of.
create table delivery (
    id         text collate "C" primary key,
    app        text collate "C" not null,
    game_id    text collate "C" not null references game on delete cascade,
    body       text not null,
    tries      integer not null default 0,
    created_at timestamptz not null default now(),
    -- The next try. While a replica is sending it, the time after which another may.
    due_at     timestamptz not null default now()
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);

create index delivery_by_due on delivery (app, due_at);
create index delivery_by_game on delivery (game_id);
create index delivery_by_age on delivery (created_at);

-- The reminder that a game's present turn is still owed.
create table reminder (
    game_id text collate "C" primary key references game on delete cascade,
    due_at  timestamptz not null
);

create index reminder_by_due on reminder (due_at);

create table webhook_status (
    app             text collate "C" primary key,
    failed          bigint not null default 0, -- deliveries that were given up
    last_success_at timestamptz,
    last_failure_at timestamptz,
    last_failure    text
);
