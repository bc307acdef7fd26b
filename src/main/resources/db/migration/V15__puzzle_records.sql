-- A player's first attempt at a puzzle.
create table puzzle_attempt (
    app    text collate "C",
    player text collate "C",
    puzzle text collate "C",
    solved boolean not null,
    day    date, -- the day on which they solved it, at any attempt, while it was a puzzle of that day
    primary key (app, player, puzzle)
);

create table puzzle_record (
    app         text collate "C",
    player      text collate "C",
    rating      double precision not null,
    deviation   double precision not null,
    volatility  double precision not null,
    solved      integer not null,
    failed      integer not null,
    streak      integer not null, -- as of last_day
    best_streak integer not null,
    last_day    date,
    time_zone   text not null,    -- that of the latest attempt
    primary key (app, player)
);
