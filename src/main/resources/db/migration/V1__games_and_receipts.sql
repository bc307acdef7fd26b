-- A game is one row; its board is derived from first_seat and moves. Enumerations hold the Java constants' names.
create table game (
    id                text collate "C" primary key,
    version           integer not null,
    play_version      integer not null,                    -- the last version that changed more than the offers
    number            bigint generated always as identity, -- the order of creation

    app               text collate "C",
    label             text collate "C",
    invite_hash       text,
    red_computer      text,
    red_open          boolean not null,
    red_name          text,
    red_player        text collate "C",
    red_token_hash    text,
    yellow_computer   text,
    yellow_open       boolean not null,
    yellow_name       text,
    yellow_player     text collate "C",
    yellow_token_hash text,

    first_seat        text not null,
    setup_discs       integer not null,
    seed              integer not null,
    turn_seconds      integer,
    series_game       integer not null,
    series_red        integer not null,                    -- the score before this game
    series_yellow     integer not null,
    series_draws      integer not null,

    moves             text not null,
    most_discs        integer not null,                    -- the longest that moves has ever been
    status            text not null,
    winner            text,
    end_reason        text,
    undo_offer        text,
    draw_offer        text,
    rematch_id        text,

    created_at        timestamptz not null,
    updated_at        timestamptz not null,
    deadline          timestamptz,
    -- Indexed in place of updated_at, so that most moves change no indexed value and stay in their page.
    updated_hour      timestamptz generated always as (date_bin('1 hour', updated_at, timestamptz '2000-01-01Z')) stored,
    changed_in        xid8                                 -- the last transaction to write an app's game
) with (fillfactor = 85);

create index game_by_deadline on game (deadline) where deadline is not null;
create index game_unfinished on game (updated_hour) where end_reason is null;
create index game_finished on game (updated_hour) where end_reason is not null;

create index game_by_app on game (app, number) where app is not null;
create index game_by_status on game (app, status, number) where app is not null;
create index game_by_label on game (app, label) where label is not null;
create index game_by_red_player on game (app, red_player) where red_player is not null;
create index game_by_yellow_player on game (app, yellow_player) where yellow_player is not null;
create index game_by_change on game (app, changed_in) where changed_in is not null;

-- The reply to a request that had an Idempotency-Key. Both id and the key that opens sealed are derived from that header.
create table receipt (
    id         bytea primary key,
    game_id    text collate "C" not null references game on delete cascade,
    sealed     bytea not null,
    created_at timestamptz not null default now()
);

create index receipt_by_game on receipt (game_id);
create index receipt_by_age on receipt (created_at);
