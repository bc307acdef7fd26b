package dev.dropfour.http;

import static java.util.Objects.requireNonNullElse;

import dev.dropfour.engine.computer.Level;
import dev.dropfour.game.Refusal;
import dev.dropfour.http.reply.AnalysisReply;
import dev.dropfour.http.reply.HintReply;
import dev.dropfour.http.reply.ReviewReply;
import dev.dropfour.http.reply.SolveReply;
import dev.dropfour.http.request.Fields;
import dev.dropfour.identity.Caller;
import dev.dropfour.play.Engine;
import dev.dropfour.rules.Position;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The three questions that can be put to the engine, read from a query in the same way for a game and for a position. */
@Singleton
class Advice {
    private static final int SEARCH_MILLIS = 2_000;
    private static final int MOST_MILLIS = 10_000;
    private static final int REVIEW_MILLIS = 5_000;

    /** A question whose parameters have been read. It waits for its position and, for a game, the version. */
    interface Question<T> {
        Uni<T> about(Position position, @Nullable Integer version);
    }

    private final Engine engine;

    Advice(Engine engine) {
        this.engine = engine;
    }

    Question<HintReply> hint(Caller caller, Fields query) {
        Duration limit = timeLimit(query, SEARCH_MILLIS);
        Level level = query.choice("level", Level.values());
        Integer seed = query.integer("seed", 0, Integer.MAX_VALUE);
        return (position, version) -> (level == null
                        ? engine.hint(caller, unfinished(position), limit)
                        : engine.choice(caller, level, seed, unfinished(position), limit))
                .map(hint -> HintReply.of(hint, version));
    }

    Question<AnalysisReply> analysis(Caller caller, Fields query) {
        Duration limit = timeLimit(query, SEARCH_MILLIS);
        boolean withLine = query.flag("line");
        return (position, version) -> engine.analysis(caller, unfinished(position), withLine, limit)
                .map(analysis -> AnalysisReply.of(analysis, version));
    }

    Question<ReviewReply> review(Caller caller, Fields query) {
        Duration limit = timeLimit(query, REVIEW_MILLIS);
        return (position, version) -> {
            if (position.moves() == null) {
                throw Refusal.invalid("moves", "A review needs the order of play. Give the position by 'moves'.");
            }
            return engine.review(caller, position, limit).map(review -> ReviewReply.of(review, version));
        };
    }

    Question<SolveReply> solution(Caller caller, Fields query) {
        Duration limit = timeLimit(query, MOST_MILLIS);
        return (position, version) -> engine.analysis(caller, unfinished(position), false, limit)
                .map(analysis -> SolveReply.of(position, analysis));
    }

    private static Duration timeLimit(Fields query, int usual) {
        return Duration.ofMillis(requireNonNullElse(query.integer("timeLimitMs", 1, MOST_MILLIS), usual));
    }

    private static Position unfinished(Position position) {
        if (position.isOver()) {
            throw Refusal.of(
                    Refusal.Code.GAME_OVER,
                    "The game is over in this position, so there is no move to find. A review still works.");
        }
        return position;
    }
}
