package dev.dropfour.http.mcp;

import dev.dropfour.http.games.ActionRequest;
import dev.dropfour.http.games.GameId;
import dev.dropfour.http.games.GameResource;
import dev.dropfour.http.games.GameStateResource;
import dev.dropfour.http.games.MoveRequest;
import dev.dropfour.http.games.NewGameRequest;
import dev.dropfour.http.games.PlayResource;
import dev.dropfour.http.input.BodyReader;
import dev.dropfour.http.mcp.McpTool.Answer;
import dev.dropfour.http.mcp.McpTool.Impact;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** The tools that play a game, through the REST API's own readers and resources. */
@Singleton
class GameTools {
    private static final String NEW_GAME = """
            Start a game of Connect Four. Two sides, red and yellow, take turns to drop a disc into one of 7 columns, \
            numbered from 1 on the left. It falls to the lowest empty cell of 6 rows. The first to have four discs in a \
            line, across, up or diagonally, wins; a full board is a draw. Red moves first unless `first` says otherwise.
            To play red against the computer, send {"yellow": {"computer": "medium"}}. With no arguments you hold both \
            seats, which suits playing your user: make your own moves and relay theirs. `variant` gives another board.
            Keep the reply's `id`, and its `token` if it has one: that is given only once, and make_move needs it.""";

    private static final String GET_GAME = """
            Show a Connect Four game as it stands: the board, whose turn it is, and any result. To wait for a person \
            elsewhere to move, send the last `version` that you saw as `after`; if it comes back unchanged, call again.""";

    private static final String MAKE_MOVE = """
            Drop a disc into a column of a Connect Four game, for the side whose turn it is. Choose one of the playable \
            columns. Take a win if you have one, and otherwise block a line that the other side could complete next.
            A computer answers at once: the board that comes back has its disc too, and it is your turn again. Send the \
            `version` that you last saw, so that a repeated call cannot drop a second disc.""";

    private static final String RESIGN = """
            Give up a Connect Four game: it ends for good, and the other side wins. If you hold both seats, say which \
            gives up with `seat`.""";

    private final GameResource games;
    private final GameStateResource states;
    private final PlayResource play;
    private final BodyReader<NewGameRequest> newGames;
    private final BodyReader<MoveRequest> moves;
    private final BodyReader<ActionRequest> actions;

    GameTools(
            GameResource games,
            GameStateResource states,
            PlayResource play,
            BodyReader<NewGameRequest> newGames,
            BodyReader<MoveRequest> moves,
            BodyReader<ActionRequest> actions) {
        this.games = games;
        this.states = states;
        this.play = play;
        this.newGames = newGames;
        this.moves = moves;
        this.actions = actions;
    }

    List<McpTool> all() {
        return List.of(
                new McpTool("new_game", Impact.ADDS, List.of("createGame"), NEW_GAME, this::create),
                new McpTool("get_game", Impact.READS, List.of("getGame"), GET_GAME, this::read),
                new McpTool("make_move", Impact.ADDS, List.of("makeMove"), MAKE_MOVE, this::move),
                new McpTool("resign", Impact.DESTROYS, List.of("resign"), RESIGN, this::resign));
    }

    private Uni<Answer> create(ToolCall call) {
        return answer(games.createGame(call.key(), newGames.bodyOf(call.rest()), call.rest()));
    }

    private Uni<Answer> read(ToolCall call) {
        Integer after = call.integer("after");
        Integer wait = call.integer("wait");
        call.arguments().expect("id").refuseUnknown();
        return states.getGame(id(call), after, wait, call.rest()).flatMap(GameTools::answer);
    }

    private Uni<Answer> move(ToolCall call) {
        return answer(play.makeMove(id(call), call.key(), moves.bodyOf(call.rest()), call.rest()));
    }

    private Uni<Answer> resign(ToolCall call) {
        return answer(play.resign(id(call), call.key(), actions.bodyOf(call.rest()), call.rest()));
    }

    private static GameId id(ToolCall call) {
        return new GameId(call.required("id"));
    }

    private static Uni<Answer> answer(Response response) {
        return Uni.createFrom().item(Answer.of(response.getEntity()));
    }
}
