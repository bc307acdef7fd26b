package dev.dropfour.games;

/** The tournaments whose games cannot be deleted yet. */
public interface UnfinishedTournaments {
    boolean include(String id);
}
