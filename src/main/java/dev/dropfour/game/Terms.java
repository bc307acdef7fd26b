package dev.dropfour.game;

/**
 * What is fixed when a game is made.
 *
 * @param setupDiscs how many discs were on the board at the start; undo never goes behind them
 * @param series the score before this game
 */
public record Terms(int setupDiscs, int seed, Clock clock, Rules rules, Origin origin, Series series) {
    /** In such a game nobody can be pushed into a loss: they may leave before their first move, and must agree to a rematch. */
    public boolean needConsent() {
        return rules.ladder() != null || origin.matched();
    }

    /** Whether the time of an {@link Outage} is given back. Any other clock runs on, so that a service may scale to zero. */
    public boolean pauseInOutage() {
        return (needConsent() || origin.tournament() != null) && clock.live();
    }
}
