-- A player's part in a quick match, from their request until two hours after the pairing. The game says how it stands.
create table seek (
    id           bigint generated always as identity primary key,
    game_id      text collate "C" not null,
    app          text collate "C" not null,
    player       text collate "C" not null,
    rating_range integer,
    exclusive    boolean not null,
    since        timestamptz not null,           -- the request, and later the pairing
    cancelled    boolean not null default false, -- by this player, after the pairing
    unique (game_id, player)
);
create index seek_by_player on seek (app, player);
create index seek_by_age on seek (since);

-- When a replica last reached the database.
create table heartbeat (
    only_row boolean primary key default true check (only_row),
    beat_at  timestamptz
) with (fillfactor = 10);
insert into heartbeat default values;

-- The latest times during which none did.
create table outage (
    began timestamptz primary key,
    ended timestamptz not null
);
