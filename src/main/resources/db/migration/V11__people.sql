select await_locks('game, player, player_token, rating, delivery');

alter table game
    add column red_handle    text,
    add column yellow_handle text,
    add column refunded      boolean; -- whether the loser has been given their rating back

-- An empty name means that the player is unnamed, whatever their games call them.
alter table player
    add column handle      text collate "C",
    add column guest       boolean,                        -- whether their app has never made them a token
    add column signed_in   boolean not null default false, -- whether they have an identity
    add column banned      boolean not null default false,
    add column name_locked boolean not null default false,
    add column kept_since  timestamptz not null default now(); -- when a guest was made, or last found to have a game

alter table player_token add column identity text; -- the one that it was signed in by

create table identity (
    hash        text collate "C" primary key, -- of the issuer and the subject
    player      bigint not null references player on delete cascade,
    issuer      text not null,                -- its name in the settings
    linked_with text,                         -- the hash of the token that linked it, until that is revoked
    unique (player, issuer)
);

-- It outlasts the player, so that erasure lifts no ban.
create table banned_identity (
    hash   text collate "C" primary key,
    player bigint references player on delete set null -- whose unbanning lifts it, even if they have unlinked it
);
create index banned_identity_by_player on banned_identity (player);

create table block (
    number  bigint generated always as identity,
    player  bigint references player on delete cascade,
    blocked bigint references player on delete cascade,
    primary key (player, blocked)
);
create index block_by_blocked on block (blocked);

create table report (
    id         text collate "C" primary key,
    number     bigint generated always as identity,
    app        text collate "C" not null,
    reporter   bigint not null references player on delete cascade,
    reported   bigint not null references player on delete cascade,
    name       text, -- the reported player's, at the time
    reason     text not null,
    text       text,
    game_id    text,
    created_at timestamptz not null
);
create index report_by_app on report (app, number);
create index report_by_reporter on report (reporter);
create index report_by_reported on report (reported);

-- The games that players have lately put in one another's lists. The game itself says what came of each.
create table challenge (
    id         text collate "C" primary key, -- the game's
    challenger bigint not null references player on delete cascade,
    challenged bigint not null references player on delete cascade,
    rematch    boolean not null,
    created_at timestamptz not null
);
create index challenge_by_challenger on challenge (challenger, challenged);
create index challenge_by_challenged on challenge (challenged);
create index challenge_by_age on challenge (created_at);

-- A webhook that is not about a game lists the players whose erasure must remove it.
alter table delivery alter column game_id drop not null, add column players text[];

-- A banned player's ratings are kept, and count in no rank.
alter table rating add column banned boolean not null default false;

create or replace function count_rating() returns trigger language plpgsql as $$
begin
    insert into ladder_band_change
    select old.app, old.ladder, floor(old.place), -1 where tg_op <> 'INSERT' and not old.banned
    union all
    select new.app, new.ladder, floor(new.place), 1 where tg_op <> 'DELETE' and not new.banned;
    return null;
end $$;

create or replace function rank_of(own rating) returns bigint language sql stable as $$
    select 1
        + (select coalesce(sum(players), 0) from ladder_band
           where app = own.app and ladder = own.ladder and band < cast(floor(own.place) as integer))
        + (select coalesce(sum(players), 0) from ladder_band_change
           where app = own.app and ladder = own.ladder and band < cast(floor(own.place) as integer))
        + (select count(*) from rating
           where app = own.app and ladder = own.ladder and place between floor(own.place) and own.place
             and (place, id) < (own.place, own.id) and not banned)
$$;
