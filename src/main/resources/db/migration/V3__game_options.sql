set local lock_timeout = '10s';

alter table game
    -- The game's options as a JSON object, or null if it has none that format 1 lacks.
    add column options         text,
    -- The last version written by a release that reads options.
    add column options_version integer,
    -- The version on which a person has moved in time, while the computer is still working out its reply.
    add column pending_version integer,
    -- A replica of format 1 would ignore the options, so its writes to such a game are refused.
    add constraint game_needs_a_newer_release
        check (options is null or options_version is not distinct from version) not valid;

-- A stored reply need not be about a game.
alter table receipt alter column game_id drop not null;
