package dev.dropfour.game;

import java.time.Instant;

/** A time during which no replica reached the database, so that nobody could move. */
public record Outage(Instant began, Instant ended) {}
