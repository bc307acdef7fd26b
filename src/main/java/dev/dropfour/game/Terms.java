package dev.dropfour.game;

/**
 * What is fixed when a game is made.
 *
 * @param setupDiscs how many discs were on the board at the start; undo never goes behind them
 * @param series the score before this game
 */
public record Terms(int setupDiscs, int seed, Clock clock, Rules rules, Series series) {}
