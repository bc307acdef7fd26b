package dev.dropfour.http.input;

import static java.util.Objects.requireNonNull;

import dev.dropfour.errors.Refusal;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.Variant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An unknown parameter is ignored, except where the caller would then take the answer for that to another question. */
public final class MisleadingParameters {
    /** In a name this short, one wrong letter more often makes another word than a slip. */
    private static final int SHORT_NAME = 4;

    private static final Pattern PUNCTUATION = Pattern.compile("[-_\\[\\] ]");

    private static final Set<String> FOR_THE_MOVER =
            Set.of("player", "seat", "side", "color", "colour", "mark", "tomove", "turn");
    private static final Pattern LIKE_A_SEAT = Pattern.compile("-?\\d|[ryxo]|red|yellow|blue|black|white|first|second");
    private static final Map<Seat, Set<String>> SEAT_NAMES =
            Map.of(Seat.RED, Set.of("1", "r", "x", "red"), Seat.YELLOW, Set.of("2", "y", "o", "yellow"));

    private static final Set<String> FOR_A_PUZZLE = Set.of(
            "tz",
            "zone",
            "timezone",
            "offset",
            "utcoffset",
            "date",
            "day",
            "seed",
            "winin",
            "matein",
            "moves",
            "depth",
            "level",
            "rating");

    private MisleadingParameters() {}

    /** Advice is for the seat to move, so a parameter that names another is refused. {@code players} are a game's ids. */
    public static void refuseOtherMover(Call call, Seat turn, Function<Seat, @Nullable String> players) {
        call.context().queryParams().forEach((name, sent) -> {
            if (!FOR_THE_MOVER.contains(plain(name)) || sent.equals(players.apply(turn))) {
                return;
            }
            String word = sent.strip().toLowerCase(Locale.ROOT);
            if (sent.equals(players.apply(turn.other()))
                    || (LIKE_A_SEAT.matcher(word).matches()
                            && !requireNonNull(SEAT_NAMES.get(turn)).contains(word))) {
                throw Refusal.invalid(
                        name,
                        "'%s' is not known here, and advice is for the seat to move, which is %s. /v1/position takes another as 'turn'."
                                .formatted(name, turn.word()));
            }
        });
    }

    /** Refuses a way to choose a puzzle that is not among this route's own. */
    public static void refuseOtherPuzzle(Call call, String... own) {
        requireStandardBoard(call);
        call.context().queryParams().forEach((name, sent) -> {
            if (FOR_A_PUZZLE.contains(plain(name)) && !List.of(own).contains(name) && !sent.isBlank()) {
                throw Refusal.invalid(
                        name, "'" + name + "' is not known here. Choose the puzzle by " + String.join(", ", own) + ".");
            }
        });
    }

    /** Refuses other APIs' names for the size of the board, unless they agree with the board in hand. */
    public static void refuseOtherBoard(Call call, Variant variant) {
        refuseUnlessEqual(call, "inarow", "connect", variant.connect());
        refuseUnlessEqual(call, "width", "columns", variant.columns());
        refuseUnlessEqual(call, "height", "rows", variant.rows());
    }

    /** For a route that has only the standard board: refuses any other, under our names too. */
    public static void requireStandardBoard(Call call) {
        refuseOtherBoard(call, Variant.STANDARD);
        refuseUnlessStandard(call, "columns", Variant.STANDARD.columns());
        refuseUnlessStandard(call, "rows", Variant.STANDARD.rows());
        refuseUnlessStandard(call, "connect", Variant.STANDARD.connect());
    }

    /** Refuses a name that looks like a slip for one of the route's own that was not sent. */
    static void refuseSlips(Set<String> sent, List<String> known) {
        List<String> unsent =
                known.stream().filter(meant -> !sent.contains(meant)).toList();
        List<String> plainUnsent =
                unsent.stream().map(MisleadingParameters::plain).toList();
        for (String name : sent) {
            String typed = plain(name);
            for (int i = 0; i < unsent.size() && !known.contains(name); i++) {
                String meant = unsent.get(i);
                if (isSlip(typed, plainUnsent.get(i))) {
                    throw Refusal.invalid(name, "'" + name + "' is not known here. Did you mean '" + meant + "'?");
                }
            }
        }
    }

    private static void refuseUnlessEqual(Call call, String foreign, String own, int value) {
        if (differs(call, foreign, value)) {
            throw Refusal.invalid(
                    foreign,
                    "'%s' is not known here, and this board's is %s. /v1/position takes another as '%s'."
                            .formatted(foreign, value, own));
        }
    }

    private static void refuseUnlessStandard(Call call, String name, int value) {
        if (differs(call, name, value)) {
            throw Refusal.invalid(
                    name,
                    "This route is for the standard board, where '%s' is %s. Games and /v1/position have other boards."
                            .formatted(name, value));
        }
    }

    private static boolean differs(Call call, String name, int value) {
        String sent = call.context().queryParams().get(name);
        return sent != null && !sent.isBlank() && !sent.strip().equals(String.valueOf(value));
    }

    private static String plain(String name) {
        return PUNCTUATION.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    /** The same first letter, and then one letter added, dropped, changed or swapped, or a long name's ending left off. */
    private static boolean isSlip(String name, String meant) {
        int shorter = Math.min(name.length(), meant.length());
        int start = 0;
        while (start < shorter && name.charAt(start) == meant.charAt(start)) {
            start++;
        }
        int end = 0;
        while (start + end < shorter
                && name.charAt(name.length() - 1 - end) == meant.charAt(meant.length() - 1 - end)) {
            end++;
        }
        String typed = name.substring(start, name.length() - end);
        String right = meant.substring(start, meant.length() - end);
        boolean swapped = typed.length() == 2 && right.equals("" + typed.charAt(1) + typed.charAt(0));
        boolean changed = typed.length() == 1 && right.length() == 1 && meant.length() > SHORT_NAME;
        boolean cutShort = typed.isEmpty() && right.length() == 2 && name.length() > 2 * SHORT_NAME;
        return swapped || (start > 0 && (typed.length() + right.length() <= 1 || changed || cutShort));
    }
}
