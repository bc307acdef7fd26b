package dev.dropfour.tools.load;

import java.io.IOException;

/** Two people who play a drawn game of 42 discs again and again. */
final class DrawnGames {
    private static final String DRAWN = "355175742251453333716356142221621746646747";

    private final LeanConnection connection;
    private final String appKey;
    private String path;
    private String bearer;
    private int discs;

    /** With an empty key the games are anonymous. */
    DrawnGames(LeanConnection connection, String appKey) throws IOException {
        this.connection = connection;
        this.appKey = appKey;
        deal();
    }

    String path() {
        return path;
    }

    int version() {
        return discs + 1;
    }

    boolean isOver() {
        return discs == DRAWN.length();
    }

    /** Makes the next move, in a new game if the last is over. */
    void move() throws IOException {
        if (isOver()) {
            deal();
        }
        connection.call(
                "POST " + path + "/moves",
                bearer,
                "{\"column\":" + DRAWN.charAt(discs) + ",\"version\":" + version() + "}");
        discs++;
    }

    void read() throws IOException {
        connection.call("GET " + path, "", "");
    }

    private void deal() throws IOException {
        LeanConnection.RawReply game = connection.call("POST /v1/games", appKey, "{}");
        path = "/v1/games/" + game.field("id");
        bearer = appKey.isEmpty() ? game.field("token") : appKey;
        discs = 0;
    }
}
