-- Two seats with the same token hash are one screen. Format 1 left both null when an app's player joined a seat that had
-- no player. The join shows as one version more than the moves account for.
update game
set red_token_hash    = case when red_player is not null then 'joined' end,
    yellow_token_hash = case when yellow_player is not null then 'joined' end
where id in (
    select id from game
    where end_reason is null and app is not null and status = 'ACTIVE' and series_game = 1
      and red_computer is null and yellow_computer is null
      and (red_player is null) <> (yellow_player is null)
      and play_version = 2 + length(moves) - setup_discs
    for update skip locked);
