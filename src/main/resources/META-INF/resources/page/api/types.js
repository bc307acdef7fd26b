// The parts of the API's replies that the page reads. /openapi.yaml has the rest.

/** @typedef {"red" | "yellow"} Seat */
/** @typedef {"easy" | "medium" | "hard" | "perfect"} Level */
/** @typedef {"win" | "draw" | "loss"} Outcome */
/** @typedef {"undo" | "draw"} Offer */
/** @typedef {{column: number, row: number}} Cell */
/** @typedef {{columns: number, rows: number, connect: number}} Variant */
/** @typedef {"easy" | "medium" | "hard"} Difficulty */

/**
 * @typedef {object} Player
 * @property {string} [name]
 * @property {Level} [computer]
 * @property {number} [strength]
 * @property {boolean} [adaptive]
 * @property {boolean} [open]
 * @property {boolean} [erased]
 * @property {string} [handle]
 * @property {number} [rating]
 * @property {number} [ratingChange]
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {"waiting" | "active" | "won" | "drawn" | "abandoned"} status
 * @property {Player} red
 * @property {Player} yellow
 * @property {Seat} first
 * @property {Seat} [turn]
 * @property {string} moves
 * @property {number[]} legalMoves
 * @property {Cell & {seat: Seat}} [lastMove]
 * @property {{game: number, red: number, yellow: number, draws: number}} series
 * @property {Seat} [winner]
 * @property {string} [endReason]
 * @property {Cell[]} [winningCells]
 * @property {Seat} [undoOffer]
 * @property {Seat} [drawOffer]
 * @property {string} [rematchId]
 * @property {Seat[]} [seats] Those that the caller's token holds.
 * @property {Variant} [variant] Absent on the standard board.
 * @property {false} [undo]
 * @property {false} [advice]
 * @property {boolean} [matched]
 * @property {{redMs: number, yellowMs: number, runningSince?: string}} [clock]
 * @property {string} [deadline]
 * @property {string} [replayUrl]
 * @property {string} [startMoves] The start of `moves` that was set up, and not played.
 * @property {string} [finishedAt]
 */

/** @typedef {Game & {token?: string, seats: Seat[], invite?: string}} SeatedGame */
/** @typedef {{column: number, text: string, exact: boolean, version: number}} Hint */
/** @typedef {{column: number, outcome?: Outcome, movesToEnd?: number, best?: boolean}} ColumnAnalysis */
/** @typedef {{turn: Seat, exact: boolean, columns: ColumnAnalysis[]}} Analysis */

/**
 * @typedef {object} ReviewedMove
 * @property {number} number
 * @property {Seat} seat
 * @property {number} column
 * @property {number} [score]
 * @property {number} [bestScore]
 * @property {number[]} [bestColumns]
 * @property {"best" | "inaccuracy" | "mistake" | "blunder"} [verdict]
 */

/** @typedef {{exact: boolean, moves: ReviewedMove[], turningPoint?: number}} Review */

/** @typedef {{games: Game[], nextCursor?: string}} GameList */
/** @typedef {{rank: number, name?: string, rating: number, games: number, provisional: boolean, you?: boolean}} Rating */
/** @typedef {{name?: string, ratings: (Rating & {ladder: string})[]}} Profile */

/** @typedef {{id: string, moves: string, turn: Seat, winIn: number, text: string}} Puzzle */
/** @typedef {{result: "correct" | "wrong" | "solved", moves: string, text: string}} PuzzleAttempt */
/** @typedef {{legalMoves: number[], winningCells?: Cell[]}} Position */

export {};
