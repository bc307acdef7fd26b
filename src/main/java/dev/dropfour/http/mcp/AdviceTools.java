package dev.dropfour.http.mcp;

import dev.dropfour.advice.Advice;
import dev.dropfour.advice.AdvisedGames;
import dev.dropfour.engine.computer.Level;
import dev.dropfour.engine.computer.Skill;
import dev.dropfour.engine.computer.Strength;
import dev.dropfour.game.Game;
import dev.dropfour.http.advice.AnalysisReply;
import dev.dropfour.http.advice.HintReply;
import dev.dropfour.http.advice.ReviewReply;
import dev.dropfour.http.mcp.McpTool.Answer;
import dev.dropfour.http.mcp.McpTool.Impact;
import dev.dropfour.identity.Caller;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.notation.PositionReader;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The solver's tools. Each is about a game, or else about a position. */
@Singleton
class AdviceTools {
    private static final String SUBJECT = """

            Send a game's `id`, or else a position: `moves` is the columns played in order, so "4453" is red in 4, \
            yellow in 4, red in 5, yellow in 3. A game made with `advice` false is refused until it is over.""";

    private static final String HINT = """
            Ask a Connect Four solver for the best column for the side to move, with its reason in a sentence. It plays \
            nothing: use make_move for that.""" + SUBJECT;

    private static final String ANALYSE = """
            Score every playable column in Connect Four. Each `outcome` (win, draw or loss) is for the side to move, if \
            both then play perfectly. A higher `score` is better: above 0 wins, and sooner the higher it is. `threats` \
            are the empty cells that would complete a line. If `exact` is false, what is left out was not proven in \
            time.""" + SUBJECT;

    private static final String REVIEW = """
            Grade each move of a Connect Four game, finished or not, against perfect play. An `inaccuracy` keeps the \
            outcome, a `mistake` turns a win into a draw or a draw into a loss, and a `blunder` turns a win into a loss. \
            `bestColumns` is what to have played, and `turningPoint` the last move that changed the outcome.""" + SUBJECT;

    private static final String TIME_LIMIT = "timeLimitMs";

    private record Subject(Position position, @Nullable Integer version) {}

    private final AdvisedGames games;
    private final Advice advice;

    AdviceTools(AdvisedGames games, Advice advice) {
        this.games = games;
        this.advice = advice;
    }

    List<McpTool> all() {
        return List.of(
                new McpTool("hint", Impact.READS, List.of("getGameHint", "getPositionHint"), HINT, this::hint),
                new McpTool(
                        "analyze_position",
                        Impact.READS,
                        List.of("getGameAnalysis", "getPositionAnalysis"),
                        ANALYSE,
                        this::analyse),
                new McpTool(
                        "review_game",
                        Impact.READS,
                        List.of("getGameReview", "getPositionReview"),
                        REVIEW,
                        this::review));
    }

    private Uni<Answer> hint(ToolCall call) {
        Skill skill = skill(call);
        Integer seed = call.integer("seed");
        Integer millis = call.integer(TIME_LIMIT);
        Subject subject = subject(call, games::forNextMove);
        return advice.hint(call.caller(), subject.position(), skill, seed, millis)
                .map(hint -> new Answer(HintReply.of(hint, subject.version()), subject.position()));
    }

    private Uni<Answer> analyse(ToolCall call) {
        boolean line = call.arguments().flag("line");
        Integer millis = call.integer(TIME_LIMIT);
        Subject subject = subject(call, games::forNextMove);
        return advice.analysis(call.caller(), subject.position(), line, millis)
                .map(analysis -> new Answer(AnalysisReply.of(analysis, subject.version()), subject.position()));
    }

    private Uni<Answer> review(ToolCall call) {
        Integer millis = call.integer(TIME_LIMIT);
        Subject subject = subject(call, games::forReview);
        return advice.review(call.caller(), subject.position(), millis)
                .map(review -> new Answer(ReviewReply.of(review, subject.version()), subject.position()));
    }

    private static @Nullable Skill skill(ToolCall call) {
        Level level = call.arguments().choice("level", Level.values());
        Integer strength = call.integer("strength");
        if (level != null && strength != null) {
            throw call.arguments().invalid("strength", "cannot go with 'level'. Send one or the other.");
        }
        return strength == null ? level : new Strength(strength);
    }

    /** Read last, since it refuses any argument that has not been read. */
    private static Subject subject(ToolCall call, BiFunction<String, Caller, Game> finder) {
        if (call.arguments().raw("id") == null) {
            return new Subject(call.arguments().readAll(fields -> PositionReader.read(fields::raw)), null);
        }
        call.arguments().refuseUnknown();
        Game game = finder.apply(call.required("id"), call.caller());
        return new Subject(game.position(), game.version());
    }
}
