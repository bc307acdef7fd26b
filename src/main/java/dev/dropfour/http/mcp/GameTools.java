package dev.dropfour.http.mcp;

import dev.dropfour.games.Action;
import dev.dropfour.games.GameResult;
import dev.dropfour.games.MoveAction;
import dev.dropfour.games.Referee;
import dev.dropfour.games.SeatAction;
import dev.dropfour.http.games.ActionRequest;
import dev.dropfour.http.games.GameId;
import dev.dropfour.http.games.GameReply;
import dev.dropfour.http.games.GameStateResource;
import dev.dropfour.http.games.MoveRequest;
import dev.dropfour.http.games.NewGameRequest;
import dev.dropfour.http.mcp.ToolResults.Answer;
import dev.dropfour.http.output.Links;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;

/** The tools that play a game, with the REST API's own readers. */
@Singleton
class GameTools {
    private final Referee referee;
    private final GameStateResource states;
    private final Links links;

    GameTools(Referee referee, GameStateResource states, Links links) {
        this.referee = referee;
        this.states = states;
        this.links = links;
    }

    Uni<Answer> create(ToolCall call) {
        NewGameRequest game = call.arguments().readAll(fields -> NewGameRequest.read(fields, call.caller()));
        return answer(call, referee.create(call.caller(), game.toNewGame(), call.key()));
    }

    Uni<Answer> read(ToolCall call) {
        Integer after = call.integer("after");
        Integer wait = call.integer("wait");
        call.arguments().expect("id").refuseUnknown();
        return states.getGame(new GameId(call.required("id")), after, wait, call.rest())
                .map(response -> new Answer(response.getEntity(), null));
    }

    Uni<Answer> move(ToolCall call) {
        String id = call.required("id");
        MoveRequest move = call.arguments().readAll(MoveRequest::read);
        Action action = new MoveAction(move.by().actor(call.caller()), move.column());
        return answer(call, referee.act(id, action, move.by().version(), call.key()));
    }

    Uni<Answer> resign(ToolCall call) {
        String id = call.required("id");
        ActionRequest by = call.arguments().readAll(ActionRequest::read);
        return answer(call, referee.act(id, SeatAction.resign(by.actor(call.caller())), by.version(), call.key()));
    }

    private Uni<Answer> answer(ToolCall call, GameResult result) {
        return Uni.createFrom().item(new Answer(GameReply.of(result, call.caller(), links), null));
    }
}
