package dev.dropfour.tools.load;

import java.io.IOException;
import java.util.Collections;
import java.util.List;

/** Two people who play a drawn game of 42 discs again and again. */
final class DrawnGames {
    private static final String DRAWN = "355175742251453333716356142221621746646747";

    /** A new game: its address, its version, who moves for red and for yellow, and any fields that their moves add. */
    private record Deal(String path, int version, List<String> bearers, List<String> fields) {
        Deal(String path, int version, List<String> bearers) {
            this(path, version, bearers, List.of("", ""));
        }
    }

    private interface Dealer {
        Deal deal() throws IOException;
    }

    private final LeanConnection connection;
    private final Dealer dealer;
    private Deal game;
    private int discs;

    /** At one screen. With an empty key the games are anonymous. */
    DrawnGames(LeanConnection connection, String appKey) throws IOException {
        this(connection, () -> {
            LeanConnection.RawReply game = connection.call("POST /v1/games", appKey, "{}");
            return new Deal("/v1/games/" + game.field("id"), 1, Collections.nCopies(2, bearer(appKey, game)));
        });
    }

    private DrawnGames(LeanConnection connection, Dealer dealer) throws IOException {
        this.connection = connection;
        this.dealer = dealer;
        game = dealer.deal();
    }

    /** One invites the other. Whoever has an empty player token plays by a seat token. */
    static DrawnGames betweenFriends(LeanConnection connection, String red, String yellow) throws IOException {
        return new DrawnGames(connection, () -> {
            LeanConnection.RawReply game = connection.call("POST /v1/games", red, "{\"yellow\":{\"open\":true}}");
            String path = "/v1/games/" + game.field("id");
            LeanConnection.RawReply joined =
                    connection.call("POST " + path + "/join", yellow, "{\"invite\":\"" + game.field("invite") + "\"}");
            return new Deal(path, 2, List.of(bearer(red, game), bearer(yellow, joined)));
        });
    }

    /** The app seats two players, and each moves with the bearer given: their own token, or the app's key. */
    static DrawnGames seatedByApp(LeanConnection connection, List<String> players, List<String> bearers)
            throws IOException {
        String seats = "{\"red\":{\"player\":\"%s\"},\"yellow\":{\"player\":\"%s\"}}".formatted(players.toArray());
        List<String> actors = players.stream()
                .map(player -> bearers.contains(Replica.APP_KEY) ? ",\"player\":\"" + player + "\"" : "")
                .toList();
        return new DrawnGames(connection, () -> {
            LeanConnection.RawReply game = connection.call("POST /v1/games", Replica.APP_KEY, seats);
            return new Deal("/v1/games/" + game.field("id"), 1, bearers, actors);
        });
    }

    String path() {
        return game.path();
    }

    int version() {
        return game.version() + discs;
    }

    boolean isOver() {
        return discs == DRAWN.length();
    }

    /** Makes the next move, in a new game if the last is over. */
    void move() throws IOException {
        if (isOver()) {
            game = dealer.deal();
            discs = 0;
        }
        connection.call(
                "POST " + path() + "/moves",
                game.bearers().get(discs % 2),
                "{\"column\":" + DRAWN.charAt(discs) + ",\"version\":" + version()
                        + game.fields().get(discs % 2) + "}");
        discs++;
    }

    void read() throws IOException {
        connection.call("GET " + path(), "", "");
    }

    private static String bearer(String own, LeanConnection.RawReply reply) {
        return own.isEmpty() ? reply.field("token") : own;
    }
}
