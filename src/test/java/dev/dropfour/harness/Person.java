package dev.dropfour.harness;

import java.util.UUID;

/** A player, and a client that has their token. */
public record Person(String id, String token, Client client) {
    public static final String BLITZ = "'clock': {'initialSeconds': 180, 'incrementSeconds': 2}";

    public static Person guest(Client service, String name) {
        return of(service, service.anonymous().post("/v1/guests", "{'name': '" + name + "'}"));
    }

    /** A new player of the app. */
    public static Person of(Client app) {
        return named(app, "player-" + UUID.randomUUID());
    }

    public static Person named(Client app, String id) {
        return of(app, app.post("/v1/players/" + id + "/tokens", ""));
    }

    public static Person of(Client service, Reply enrolled) {
        String token = enrolled.is(201).text("token");
        return new Person(enrolled.text("player"), token, service.anonymous().as(token));
    }

    public String handle() {
        return client.get("/v1/me").is(200).text("handle");
    }

    public Reply challenge(Person other) {
        return client.post("/v1/games", "{'yellow': {'open': true, 'handle': '" + other.handle() + "'}}");
    }

    public Reply block(Person other) {
        return client.put("/v1/me/blocks/" + other.handle(), "");
    }

    public Reply report(Person other, String more) {
        return client.post("/v1/reports", "{'handle': '%s', 'reason': 'other'%s}".formatted(other.handle(), more));
    }

    /** Beats the other in a rated game that their app makes. */
    public Reply beat(Person other, Client app, String ladder) {
        return play(
                app.create("{%s, 'rated': true, 'ladder': '%s', 'turnSeconds': 600}".formatted(versus(other), ladder)),
                other,
                "1212121");
    }

    public SeatedGame create(String json) {
        return client.create(json);
    }

    public SeatedGame match(String json) {
        return new SeatedGame(client.post("/v1/matches", json).is(200), client);
    }

    public SeatedGame in(SeatedGame game) {
        return game.as(client);
    }

    /** The seats of a new game that an app makes for this player, as red, and another. */
    public String versus(Person yellow) {
        return "'red': {'player': '%s'}, 'yellow': {'player': '%s'}".formatted(id, yellow.id);
    }

    /** Plays each digit in turn with the other, this player first, and gives the last reply. */
    public Reply play(SeatedGame game, Person other, String moves) {
        Reply last = in(game).drop(moves.charAt(0) - '0').is(200);
        return moves.length() == 1 ? last : other.play(game, this, moves.substring(1));
    }
}
