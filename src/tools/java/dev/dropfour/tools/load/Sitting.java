package dev.dropfour.tools.load;

import java.io.IOException;

/** Two people who play a drawn game of 42 discs again and again. */
final class Sitting {
    private static final String DRAWN = "355175742251453333716356142221621746646747";

    private final Wire wire;
    private final String appKey;
    private String path;
    private String bearer;
    private int discs;

    /** With an empty key the games are anonymous. */
    Sitting(Wire wire, String appKey) throws IOException {
        this.wire = wire;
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
        wire.call(
                "POST " + path + "/moves",
                bearer,
                "{\"column\":" + DRAWN.charAt(discs) + ",\"version\":" + version() + "}");
        discs++;
    }

    void read() throws IOException {
        wire.call("GET " + path, "", "");
    }

    private void deal() throws IOException {
        Wire.Reply game = wire.call("POST /v1/games", appKey, "{}");
        path = "/v1/games/" + game.field("id");
        bearer = appKey.isEmpty() ? game.field("token") : appKey;
        discs = 0;
    }
}
