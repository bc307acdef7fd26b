package dev.dropfour.engine.computer;

/** Guesses who stands better where a look-ahead stops. Guesses are coarse, so moves tie and the seed varies play. */
interface Judgement {
    /** Above 0 if the side to move, which owns {@code mine}, seems ahead. All four are bitboards. */
    int lead(long mine, long theirs, long myThreats, long theirThreats);
}
