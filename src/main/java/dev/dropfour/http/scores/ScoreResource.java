package dev.dropfour.http.scores;

import dev.dropfour.http.games.LabelQuery;
import dev.dropfour.http.input.Call;
import dev.dropfour.http.input.Fields;
import dev.dropfour.http.input.Paging;
import dev.dropfour.http.spec.Spec;
import dev.dropfour.scores.Scoreboard;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/v1/players")
@Tag(name = Spec.APPS)
@Produces(MediaType.APPLICATION_JSON)
@SecurityRequirement(name = Spec.BEARER)
@APIResponse(responseCode = "403", ref = Spec.FORBIDDEN)
public class ScoreResource {
    private final Scoreboard scoreboard;

    ScoreResource(Scoreboard scoreboard) {
        this.scoreboard = scoreboard;
    }

    @GET
    @Operation(summary = "Read your scoreboard", description = "Most wins first. Abandoned games count in no score.")
    @APIResponse(responseCode = "200", description = "OK")
    public PlayerListReply listPlayers(@BeanParam LabelQuery within, @BeanParam Paging paging, @Context Call call) {
        call.refuseUnknownParameters();
        call.keepReplyPrivate();
        return PlayerListReply.of(
                scoreboard.mostWinsFirst(call.caller(), within.label(), paging.limit(), paging.cursor()));
    }

    @GET
    @Path("{player}")
    @Operation(summary = "Read one player's record", description = "A player who has finished no game has zeros.")
    @APIResponse(responseCode = "200", description = "OK")
    public PlayerReply getPlayer(
            @RestPath @Parameter(description = "Your own id for the player.") String player,
            @BeanParam LabelQuery within,
            @Context Call call) {
        call.refuseUnknownParameters();
        call.keepReplyPrivate();
        return PlayerReply.of(scoreboard.recordOf(call.caller(), within.label(), Fields.checkText("player", player)));
    }
}
