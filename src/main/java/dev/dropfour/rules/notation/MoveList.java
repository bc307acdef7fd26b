package dev.dropfour.rules.notation;

import dev.dropfour.rules.InvalidPosition;
import dev.dropfour.rules.Variant;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes off what surrounds the moves in a list, and refuses numbers that may not be moves. */
final class MoveList {
    private static final Pattern DIGITS = Pattern.compile("[0-9]{0,81}");
    private static final Pattern MOVE_NUMBER =
            Pattern.compile("(?<![\\w.])([0-9]{1,2})[.)](?=\\s*+[a-zA-Z]|\\s++[0-9])");
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,;\"]++");
    private static final Pattern NEGATIVE = Pattern.compile("[\\p{Pd}−][0-9]{1,2}");
    private static final Pattern SMALL_NUMBER = Pattern.compile("[0-9]{1,2}");

    private MoveList() {}

    /** The moves and their separators alone. */
    static String bare(String typed, Variant variant) {
        if (DIGITS.matcher(typed).matches()) {
            return typed;
        }
        String text = Characters.clean(typed).strip();
        String inner = Characters.unwrap(text);
        String moves = withoutMoveNumbers(Characters.withoutDecimals(inner, inner.equals(text) ? 2 : 1));
        List<String> items =
                SEPARATOR.splitAsStream(moves).filter(item -> !item.isEmpty()).toList();
        refuseScores(items, variant);
        if (!inner.equals(text) && items.size() > 1) {
            refuseLongNumbers(items);
        }
        return moves;
    }

    private static String withoutMoveNumbers(String text) {
        Matcher numbers = MOVE_NUMBER.matcher(text);
        int expected = 1;
        for (MatchResult number : numbers.results().toList()) {
            if (Integer.parseInt(number.group(1)) != expected) {
                throw new InvalidPosition(
                        "The moves are numbered, but '%s' stands where %d should. Give the whole game."
                                .formatted(number.group(), expected));
            }
            expected++;
        }
        return numbers.replaceAll(" ");
    }

    /** Solvers' test sets put a score, or one for each column, after the moves: {@code 4453 -2}. */
    private static void refuseScores(List<String> items, Variant variant) {
        if (items.size() < 2) {
            return;
        }
        List<String> rest = items.subList(1, items.size());
        List<String> negative =
                rest.stream().filter(NEGATIVE.asMatchPredicate()).toList();
        // In "44 -53 -2" the dashes are separators: every item after the first has one.
        boolean oneOrEach = rest.size() == 1
                || (rest.size() == variant.columns() && items.get(0).length() > 1);
        boolean dashesSeparate = !oneOrEach && rest.stream().allMatch(item -> item.startsWith("-"));
        if (!negative.isEmpty() && !dashesSeparate) {
            throw maybeScore(negative.get(0));
        }
        int discs = items.get(0).length();
        int highestScore = (variant.cellCount() + 1 - discs) / 2;
        // "44 5" is how a game that is written in pairs of moves begins.
        if (discs > 2
                && DIGITS.matcher(items.get(0)).matches()
                && oneOrEach
                && rest.stream()
                        .allMatch(item ->
                                SMALL_NUMBER.matcher(item).matches() && Integer.parseInt(item) <= highestScore)) {
            throw maybeScore(rest.get(0));
        }
    }

    private static InvalidPosition maybeScore(String item) {
        return new InvalidPosition(
                "%s could be a score or more moves. Leave a score out of 'moves', or write all the moves as one run of digits."
                        .formatted(Characters.quote(item.replaceFirst("^\\D", "-"))));
    }

    /** In a program's list, 17 is one number, such as the index of a cell. */
    private static void refuseLongNumbers(List<String> items) {
        for (String item : items) {
            if (item.length() > 1 && DIGITS.matcher(item).matches()) {
                throw new InvalidPosition("The list has " + Characters.quote(item)
                        + ", which is not a column: give one column in each item.");
            }
        }
    }
}
