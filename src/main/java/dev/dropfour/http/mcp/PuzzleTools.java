package dev.dropfour.http.mcp;

import dev.dropfour.http.mcp.McpTool.Answer;
import dev.dropfour.http.mcp.McpTool.Impact;
import dev.dropfour.http.puzzles.PuzzleReply;
import dev.dropfour.http.puzzles.PuzzleResource;
import dev.dropfour.http.puzzles.PuzzleResource.DifficultyQuery;
import dev.dropfour.http.puzzles.PuzzleResource.PuzzleId;
import dev.dropfour.puzzles.Difficulty;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;

/** The tools for puzzles. */
@Singleton
class PuzzleTools {
    private static final String GET_PUZZLE = """
            Get a Connect Four puzzle: a board on which the side to move can force four in a line with its next `winIn` \
            discs, whatever the defender does. With no arguments it is today's. For another, send a `date`, any number \
            as `seed`, or a known `id`. Answer it with try_puzzle.""";

    private static final String TRY_PUZZLE = """
            Try a column in a Connect Four puzzle. Nothing is remembered, so `played` is all of your own columns so far, \
            without the defender's: first "3", and then "35". The `result` is `correct` (the defender has answered in \
            column `reply`: add your next), `wrong` (your last disc is taken back: try another) or `solved`.""";

    private final PuzzleResource puzzles;

    PuzzleTools(PuzzleResource puzzles) {
        this.puzzles = puzzles;
    }

    List<McpTool> all() {
        return List.of(
                new McpTool(
                        "get_puzzle",
                        Impact.READS,
                        List.of("getDailyPuzzle", "getRandomPuzzle", "getPuzzle"),
                        GET_PUZZLE,
                        call -> answer(call, find(call))),
                new McpTool(
                        "try_puzzle",
                        Impact.READS,
                        List.of("tryPuzzle"),
                        TRY_PUZZLE,
                        call -> answer(call, puzzles.tryPuzzle(id(call), call.required("played")))));
    }

    private PuzzleReply find(ToolCall call) {
        if (call.arguments().raw("id") != null) {
            return puzzles.getPuzzle(id(call));
        }
        DifficultyQuery grade = new DifficultyQuery(call.arguments().choice("difficulty", Difficulty.values()));
        Integer seed = call.integer("seed");
        return seed != null
                ? puzzles.getRandomPuzzle(grade, seed, call.rest())
                : puzzles.getDailyPuzzle(call.arguments().raw("date"), grade, call.rest());
    }

    private static PuzzleId id(ToolCall call) {
        return new PuzzleId(call.required("id"));
    }

    private static Uni<Answer> answer(ToolCall call, Object reply) {
        call.arguments().refuseUnknown();
        return Uni.createFrom().item(Answer.of(reply));
    }
}
