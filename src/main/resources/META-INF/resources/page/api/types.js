// The parts of the API's replies that the page reads. /openapi.yaml has the rest.

/** @typedef {"red" | "yellow"} Seat */
/** @typedef {"easy" | "medium" | "hard" | "perfect"} Level */
/** @typedef {"win" | "draw" | "loss"} Outcome */
/** @typedef {"undo" | "draw"} Offer */
/** @typedef {{column: number, row: number}} Cell */
/** @typedef {{name?: string, computer?: Level, open?: boolean}} Player */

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
 */

/** @typedef {Game & {token: string, seats: Seat[], invite?: string}} SeatedGame */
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

export {};
