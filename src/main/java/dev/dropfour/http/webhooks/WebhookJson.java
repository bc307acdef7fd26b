package dev.dropfour.http.webhooks;

import static java.util.Objects.requireNonNull;

import dev.dropfour.game.Game;
import dev.dropfour.http.games.GameReply;
import dev.dropfour.http.output.JsonStyle;
import dev.dropfour.http.output.Links;
import dev.dropfour.http.people.ReportReply;
import dev.dropfour.http.tournaments.TournamentReply;
import dev.dropfour.identity.Caller;
import dev.dropfour.people.Report;
import dev.dropfour.tournaments.Tournament;
import dev.dropfour.tournaments.TournamentView;
import dev.dropfour.webhooks.WebhookBodies;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.core.json.Json;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Singleton
class WebhookJson implements WebhookBodies {
    @RegisterForReflection
    record Envelope(String type, String timestamp, Object data) {}

    private final Links links;

    WebhookJson(Links links) {
        this.links = links;
    }

    @Override
    public String write(String type, Instant time, @Nullable Object subject) {
        return Json.encode(new Envelope(type, JsonStyle.withMillis(time), data(subject)));
    }

    private Object data(@Nullable Object subject) {
        if (subject instanceof Game game) {
            return GameReply.of(
                    game, new Caller.App(requireNonNull(game.lineup().app())), links);
        }
        if (subject instanceof Tournament tournament) {
            return TournamentReply.of(TournamentView.ofOutsider(tournament), new Caller.App(tournament.app()));
        }
        return subject instanceof Report report ? ReportReply.of(report) : Map.of();
    }
}
