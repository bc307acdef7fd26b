-- A migration takes its locks through this. Whoever waits for a lock holds up everyone behind them, so it waits only
-- briefly, lets play go on, and tries again. The argument is what follows "lock table".
create function await_locks(locks text) returns void language plpgsql set lock_timeout = '200ms' as $$
begin
    loop
        begin
            execute 'lock table ' || locks;
            return;
        exception when lock_not_available or deadlock_detected then
            perform pg_sleep(1);
        end;
    end loop;
end
$$;

select await_locks('score_change, ladder_band_change');

-- Once a table is published, as for a managed upgrade, its rows can be deleted only if they have an identity.
alter table score_change replica identity full;
alter table ladder_band_change replica identity full;
