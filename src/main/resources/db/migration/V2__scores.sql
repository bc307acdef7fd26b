-- Each player's results over all of an app's games. Triggers keep them, so that they are right whichever release writes a game.
-- Writes to games wait while this migration runs; reads do not.
set local lock_timeout = '10s';

create table score (
    app    text collate "C" not null,
    player text collate "C" not null,
    wins   bigint not null,
    losses bigint not null,
    draws  bigint not null,
    primary key (app, player)
);

create index score_by_wins on score (app, (-wins), player);
create index score_empty on score (app) where wins = 0 and losses = 0 and draws = 0;

-- What is still to be added to score. A game's commit only appends here, so it never waits for a player's row.
create table score_change (like score);

create index score_change_by_app on score_change (app);

create function results_of(status text, winner text, red_player text, yellow_player text)
    returns table (player text, wins integer, losses integer, draws integer)
    language sql immutable as $$
    select player,
           cast(coalesce(winner = seat, false) as integer),
           cast(coalesce(winner <> seat, false) as integer),
           cast(winner is null as integer)
    from (values ('RED', red_player), ('YELLOW', yellow_player)) as seated (seat, player)
    where player is not null and status in ('WON', 'DRAWN')
$$;

create function score_inserted_or_deleted_games() returns trigger language plpgsql as $$
declare
    sign constant integer := case tg_op when 'INSERT' then 1 else -1 end;
begin
    insert into score_change
    select app, player, sign * sum(wins), sign * sum(losses), sign * sum(draws)
    from games, results_of(status, winner, red_player, yellow_player)
    where app is not null
    group by app, player;
    return null;
end
$$;

create function score_updated_game() returns trigger language plpgsql as $$
begin
    insert into score_change
    select old.app, player, -wins, -losses, -draws
    from results_of(old.status, old.winner, old.red_player, old.yellow_player)
    where old.app is not null
    union all
    select new.app, player, wins, losses, draws
    from results_of(new.status, new.winner, new.red_player, new.yellow_player)
    where new.app is not null;
    return null;
end
$$;

create function score_no_games() returns trigger language plpgsql as $$
begin
    truncate score, score_change;
    return null;
end
$$;

create trigger score_insert after insert on game referencing new table as games
    for each statement execute function score_inserted_or_deleted_games();
create trigger score_delete after delete on game referencing old table as games
    for each statement execute function score_inserted_or_deleted_games();
create trigger score_truncate after truncate on game
    for each statement execute function score_no_games();
create trigger score_update after update on game
    for each row
    when ((old.status in ('WON', 'DRAWN') or new.status in ('WON', 'DRAWN'))
        and (old.app, old.status, old.winner, old.red_player, old.yellow_player)
            is distinct from (new.app, new.status, new.winner, new.red_player, new.yellow_player))
    execute function score_updated_game();

insert into score
select app, player, sum(wins), sum(losses), sum(draws)
from game, results_of(status, winner, red_player, yellow_player)
where app is not null
group by app, player;

-- A scoreboard shows the name in each player's latest finished game that had one.
create index game_by_red_name on game (app, red_player, number)
    where red_player is not null and red_name is not null and status in ('WON', 'DRAWN');
create index game_by_yellow_name on game (app, yellow_player, number)
    where yellow_player is not null and yellow_name is not null and status in ('WON', 'DRAWN');

analyze score;
