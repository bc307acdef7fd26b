package dev.dropfour.rules;

/** What can be seen to be wrong with a board that comes without its moves. */
final class Plausibility {
    private Plausibility() {}

    static void check(Position position) {
        checkGravity(position.occupied());
        checkLines(position);
        checkCounts(position);
        checkLastDisc(position);
    }

    private static void checkGravity(long occupied) {
        long floating = occupied & ~((occupied << 1) | Bitboard.BOTTOM);
        if (floating != 0) {
            Cell cell = Bitboard.cells(floating).get(0);
            throw new InvalidPosition(
                    "The disc in column %d, row %d is floating: the cell below it is empty. Give the top row first."
                            .formatted(cell.column(), cell.row()));
        }
    }

    private static void checkLines(Position position) {
        if (Bitboard.hasFour(position.discsOf(Seat.RED)) && Bitboard.hasFour(position.discsOf(Seat.YELLOW))) {
            throw new InvalidPosition(
                    "There are two winners: both seats have four in a row, but a game ends at the first line.");
        }
    }

    private static void checkCounts(Position position) {
        Seat first = position.first();
        int ofFirst = Long.bitCount(position.discsOf(first));
        int ofSecond = position.discs() - ofFirst;
        if (ofFirst != ofSecond && ofFirst != ofSecond + 1) {
            throw new InvalidPosition(
                    "The disc counts are impossible: %s has %d and %s has %d. The seat that moved first (%s; see 'first') has as many as the other, or one more."
                            .formatted(first.word(), ofFirst, first.other().word(), ofSecond, first.word()));
        }
    }

    private static void checkLastDisc(Position position) {
        Seat next = position.turn();
        if (Bitboard.hasFour(position.discsOf(next))) {
            throw new InvalidPosition(
                    "Play went on after the end: %s has four in a row, yet by the disc counts %s moved last."
                            .formatted(next.word(), next.other().word()));
        }
        long last = position.discsOf(next.other());
        long onTop = last & ~(position.occupied() >>> 1);
        if (Bitboard.hasFour(last)
                && Bitboard.cells(onTop).stream().allMatch(cell -> Bitboard.hasFour(last & ~Bitboard.of(cell)))) {
            throw new InvalidPosition(
                    "Play went on after the end: %s had four in a row before the last disc was dropped."
                            .formatted(next.other().word()));
        }
    }
}
