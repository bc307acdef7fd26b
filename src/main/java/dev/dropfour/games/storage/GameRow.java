package dev.dropfour.games.storage;

import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A game as one row. These fields are the one list of its columns, for Hibernate and for {@link GameColumn}; the migrations
 * explain them. Enumerations are text here, so that a row that makes no sense fails alone, in {@link GameRows}.
 */
@Entity
@Table(name = "game")
@RegisterForReflection
public class GameRow {
    @Id
    String id;

    int version;

    @Column(insertable = false, updatable = false)
    long number;

    @Column(updatable = false)
    @Nullable
    String app;

    @Column(updatable = false)
    @Nullable
    String label;

    @Column(updatable = false)
    @Nullable
    String inviteHash;

    @Column(updatable = false)
    @Nullable
    String redComputer;

    @Column(updatable = false)
    @Nullable
    String yellowComputer;

    @Column(updatable = false)
    @Nullable
    String queue;

    @Column(updatable = false)
    int setupDiscs;

    @Column(updatable = false)
    int seed;

    @Column(updatable = false)
    @Nullable
    Integer turnSeconds;

    @Column(updatable = false)
    int seriesGame;

    @Column(updatable = false)
    int seriesRed;

    @Column(updatable = false)
    int seriesYellow;

    @Column(updatable = false)
    int seriesDraws;

    @Column(updatable = false)
    Instant createdAt;

    boolean redOpen;

    @Nullable
    String redName;

    @Nullable
    String redPlayer;

    @Nullable
    String redTokenHash;

    @Nullable
    Integer redRating;

    @Nullable
    Integer redRatingChange;

    boolean redErased;

    boolean yellowOpen;

    @Nullable
    String yellowName;

    @Nullable
    String yellowPlayer;

    @Nullable
    String yellowTokenHash;

    @Nullable
    Integer yellowRating;

    @Nullable
    Integer yellowRatingChange;

    boolean yellowErased;

    @Nullable
    String metadata;

    @Nullable
    String options;

    String firstSeat;

    String moves;
    int mostDiscs;
    String status;

    @Nullable
    String winner;

    @Nullable
    String endReason;

    @Nullable
    String undoOffer;

    @Nullable
    String drawOffer;

    @Nullable
    String rematchId;

    int playVersion;

    @Nullable
    Integer offerVersion;

    @Nullable
    Integer optionsVersion;

    Instant updatedAt;

    @Nullable
    Instant deadline;

    @Nullable
    Instant finishedAt;

    @Nullable
    Long redMillis;

    @Nullable
    Long yellowMillis;

    @Nullable
    Instant runningSince;

    @Column(insertable = false, updatable = false)
    @Nullable
    Integer pendingVersion;
}
