set local lock_timeout = '10s';

alter table game
    add column red_rating           integer,     -- before the game
    add column red_rating_change    integer,
    add column red_erased           boolean not null default false,
    add column yellow_rating        integer,
    add column yellow_rating_change integer,
    add column yellow_erased        boolean not null default false,
    add column metadata             text,        -- a JSON object
    add column queue                text collate "C", -- the hash of what a quick match was asked for with
    add column offer_version        integer,     -- the last version that changed the play or the offers, unless this one did
    add column finished_at          timestamptz, -- format 1 lacks it, and updated_at then stands for it
    add column red_millis           bigint,      -- the time left, as of running_since
    add column yellow_millis        bigint,
    add column running_since        timestamptz;

-- Two who want the same match can never both be waiting.
create unique index game_by_queue on game (queue) where queue is not null and status = 'WAITING';

create index game_by_creation on game (app, created_at, number) where app is not null;

-- With the number, a page of a player's games reads no more than that page.
drop index game_by_red_player, game_by_yellow_player;
create index game_by_red_player on game (app, red_player, number) where red_player is not null;
create index game_by_yellow_player on game (app, yellow_player, number) where yellow_player is not null;

-- A player who has had a token. Any other is only an id in their app's games.
create table player (
    number bigint generated always as identity primary key,
    app    text collate "C" not null,
    id     text collate "C" not null,
    name   text,
    unique (app, id)
);

create table player_token (
    hash   text collate "C" primary key,
    player bigint not null references player on delete cascade,
    number bigint generated always as identity
);

create index player_token_by_player on player_token (player, number);
