package dev.dropfour.http.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dropfour.http.problem.Problem;
import dev.dropfour.http.problem.Problems;
import dev.dropfour.identity.Caller;
import dev.dropfour.render.TextBoard;
import dev.dropfour.render.TextStyle;
import dev.dropfour.render.Theme;
import dev.dropfour.rules.Position;
import dev.dropfour.rules.Seat;
import dev.dropfour.rules.Variant;
import io.quarkiverse.mcp.server.TextContent;
import io.quarkiverse.mcp.server.ToolResponse;
import io.vertx.core.json.JsonObject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;

/** Words a reply for a model: the board drawn and described, and then the REST reply, as text and as structured content. */
@Singleton
class ToolResults {
    private final ObjectMapper json;
    private final Problems problems;

    ToolResults(ObjectMapper json, Problems problems) {
        this.json = json;
        this.problems = problems;
    }

    ToolResponse of(McpTool.Answer answer) {
        JsonNode reply = json.valueToTree(answer.reply());
        String board = answer.position() == null ? board(reply) : board(answer.position());
        return result(false, reply.has("text") ? reply.get("text").asText() + "\n\n" + board : board, reply);
    }

    ToolResponse of(Throwable failure, Caller caller) {
        Problem problem = problems.describe(failure, caller);
        JsonNode reply = json.valueToTree(problem);
        String wait = problem.status() == 429 || problem.status() == 503
                ? " Retry-After: " + problem.retryAfterSeconds() + " s."
                : "";
        String board = reply.has("game") ? "\n\n" + board(reply.get("game")) : "";
        return result(true, problem.detail() + wait + board, reply);
    }

    /** Some clients show their model the text alone, so that has the reply too. */
    private static ToolResponse result(boolean isError, String text, JsonNode reply) {
        String whole = reply.toString();
        return new ToolResponse(
                isError, List.of(new TextContent(text), new TextContent(whole)), new JsonObject(whole), Map.of());
    }

    /** Of a game, a puzzle or an attempt. */
    private static String board(JsonNode reply) {
        JsonNode size = reply.path("variant");
        Position position = Position.after(
                size.isObject()
                        ? new Variant(
                                size.get("columns").asInt(),
                                size.get("rows").asInt(),
                                size.get("connect").asInt())
                        : Variant.STANDARD,
                reply.required("moves").asText(),
                reply.path("first").asText().equals("yellow") ? Seat.YELLOW : Seat.RED);
        return switch (reply.path("status").asText()) {
            case "waiting" -> grid(position) + "The game has not begun: a seat is still open.";
            case "won" -> grid(position) + over(reply.path("winner").asText() + " won", reply);
            case "drawn" -> grid(position) + over("a draw", reply);
            case "abandoned" -> grid(position) + over("abandoned", reply);
            default -> board(position);
        };
    }

    /** A model misreads a grid's columns, so each is listed in words as well. */
    private static String board(Position position) {
        return grid(position)
                + TextBoard.draw(position, TextStyle.WORDS, Theme.CLASSIC)
                + (position.isOver() ? "" : "Playable columns: " + position.legalMoves() + ".");
    }

    private static String grid(Position position) {
        return TextBoard.draw(position, TextStyle.ASCII, Theme.CLASSIC)
                + "R is red, Y is yellow, and a dot is empty. Discs fall towards the column numbers; "
                + position.variant().lineInWords() + " wins.\n";
    }

    private static String over(String result, JsonNode game) {
        return "The game is over: " + result + " (" + game.path("endReason").asText() + ").";
    }
}
