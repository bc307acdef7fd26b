-- New players and renamings wait for this. Tokens are still read, so play goes on.
select await_locks('player in share row exclusive mode');

create function random_handle() returns text language plpgsql as $$
declare
    bytes constant bytea := sha256(uuid_send(gen_random_uuid()));
    handle text := '';
begin
    for i in 0..7 loop
        handle := handle || substr('0123456789ABCDEFGHJKMNPQRSTVWXYZ', get_byte(bytes, i) % 32 + 1, 1);
    end loop;
    return handle;
end $$;

update player set handle = random_handle(), guest = id ~ '^guest-[A-Za-z0-9_-]{22}$';
do $$
begin
    loop
        update player set handle = random_handle()
        where number in (select max(number) from player group by handle having count(*) > 1);
        exit when not found;
    end loop;
end $$;

create unique index player_by_handle on player (handle);
create index player_guests on player (kept_since) where guest and not signed_in;

-- A trigger, so that a player gets both whichever release makes them.
create function complete_player() returns trigger language plpgsql as $$
begin
    new.guest := new.id ~ '^guest-[A-Za-z0-9_-]{22}$';
    loop
        new.handle := random_handle();
        exit when not exists (select from player where handle = new.handle);
    end loop;
    return new;
end $$;

create trigger complete_player before insert on player for each row execute function complete_player();
