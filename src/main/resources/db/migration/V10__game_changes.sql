-- The last change to each of an app's games, for its stream. While this was an index of game, every move by an app had to
-- rewrite all of its game's index entries. Triggers keep it, so that it is right whichever release writes a game.
select set_config('dropfour.copied_from', cast(pg_snapshot_xmin(pg_current_snapshot()) as text), true);

-- Play goes on during the copy.
create table game_change with (autovacuum_vacuum_scale_factor = 0.02) as
select id as game_id, app, changed_in, updated_at from game where changed_in is not null and app is not null;

alter table game_change add primary key (game_id);
create index game_change_in_order on game_change (app, changed_in);
analyze game_change;

create function log_change() returns trigger language plpgsql as $$
begin
    insert into game_change values (new.id, new.app, new.changed_in, new.updated_at)
    on conflict (game_id) do update set changed_in = excluded.changed_in, updated_at = excluded.updated_at;
    return null;
end
$$;

create function forget_changes() returns trigger language plpgsql as $$
begin
    delete from game_change where game_id = any(array(select id from games));
    return null;
end
$$;

-- It stops only for the changes since, which the old index finds.
select await_locks('game');
set local enable_seqscan = off;
set local jit = off;

insert into game_change
select id, app, changed_in, updated_at from game
where changed_in >= cast(current_setting('dropfour.copied_from') as xid8) and app is not null
on conflict (game_id) do update set changed_in = excluded.changed_in, updated_at = excluded.updated_at;

-- A game that was deleted during the copy leaves a row, which a stream passes over.
create trigger log_delete after delete on game referencing old table as games
    for each statement execute function forget_changes();

-- The built-in app has no key, and so no stream.
create trigger log_insert after insert on game
    for each row when (new.changed_in is not null and new.app <> '(guests)') execute function log_change();
create trigger log_update after update on game
    for each row when (new.changed_in is not null and new.changed_in is distinct from old.changed_in and new.app <> '(guests)') execute function log_change();

drop index game_by_change;
