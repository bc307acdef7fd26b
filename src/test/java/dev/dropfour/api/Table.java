package dev.dropfour.api;

/** A game, and one caller's place at it. */
record Table(Reply created, Client caller) {
    static final String OPEN_SEAT = "{'yellow': {'open': true}}";

    String id() {
        return created.text("id");
    }

    String path() {
        return "/v1/games/" + id();
    }

    Table as(Client other) {
        return new Table(created, other);
    }

    Table keyed(String key) {
        return as(caller.keyed(key));
    }

    /** Takes the open seat with the invite, and gives the newcomer's place. */
    Table joinedByFriend() {
        return as(Client.bearing(
                as(Client.NOBODY).post("join", invitation()).is(200).text("token")));
    }

    String invitation() {
        return "{'invite': '" + created.text("invite") + "', 'name': 'Bob'}";
    }

    Reply read() {
        return caller.get(path());
    }

    Reply get(String route, String... query) {
        return caller.get(path() + "/" + route, query);
    }

    Reply post(String route) {
        return post(route, "");
    }

    Reply post(String route, String json) {
        return caller.post(path() + "/" + route, json);
    }

    Reply delete(String route) {
        return caller.delete(path() + "/" + route);
    }

    Reply drop(int column) {
        return post("moves", "{'column': " + column + "}");
    }

    /** Plays each digit, and gives the last reply. */
    Reply play(String moves) {
        Reply last = created;
        for (int i = 0; i < moves.length(); i++) {
            last = drop(moves.charAt(i) - '0').is(200);
        }
        return last;
    }

    Table rematch() {
        return new Table(post("rematch").is(200), caller);
    }
}
