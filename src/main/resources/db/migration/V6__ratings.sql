-- A player's Glicko-2 rating on one ladder, as of their last game there.
create table rating (
    id                bigint generated always as identity primary key,
    app               text collate "C" not null,
    player            text collate "C" not null,
    ladder            text collate "C" not null,
    name              text,
    rating            double precision not null,
    deviation         double precision not null,
    volatility        double precision not null,
    games             integer not null,
    played_at         timestamptz not null,
    -- When the deviation, which grows with each day of rest, makes the rating provisional. Null once it has.
    established_until timestamptz,
    -- The ladder's order: the highest first, and the provisional after the rest.
    place             double precision generated always as
                          (case when established_until is null then 1000000 else 0 end - rating) stored,
    unique (app, player, ladder)
);

create index rating_by_place on rating (app, ladder, place, id);
create index rating_established on rating (established_until) where established_until is not null;

-- How many ratings lie in each band of one point, so that a rank need not count all the players above it.
create table ladder_band (
    app     text collate "C" not null,
    ladder  text collate "C" not null,
    band    integer not null,
    players bigint not null,
    primary key (app, ladder, band)
);

-- What is still to be added to ladder_band. A game's commit only appends here, so it never waits for a band's row.
create table ladder_band_change (like ladder_band);

create index ladder_band_change_by_ladder on ladder_band_change (app, ladder);

create function count_rating() returns trigger language plpgsql as $$
begin
    insert into ladder_band_change
    select old.app, old.ladder, floor(old.place), -1 where tg_op <> 'INSERT'
    union all
    select new.app, new.ladder, floor(new.place), 1 where tg_op <> 'DELETE';
    return null;
end
$$;

create trigger count_rating after insert or update or delete on rating for each row execute function count_rating();

create function rank_of(own rating) returns bigint language sql stable as $$
    select 1
        + (select coalesce(sum(players), 0) from ladder_band
           where app = own.app and ladder = own.ladder and band < cast(floor(own.place) as integer))
        + (select coalesce(sum(players), 0) from ladder_band_change
           where app = own.app and ladder = own.ladder and band < cast(floor(own.place) as integer))
        + (select count(*) from rating
           where app = own.app and ladder = own.ladder and place between floor(own.place) and own.place
             and (place, id) < (own.place, own.id))
$$;
