package dev.dropfour.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.dropfour.http.reply.PlainText;
import dev.dropfour.http.request.Call;
import dev.dropfour.http.request.Fields;
import dev.dropfour.http.request.PositionQuery;
import dev.dropfour.http.spec.Spec;
import dev.dropfour.render.PngBoard;
import dev.dropfour.render.SvgBoard;
import dev.dropfour.render.TextBoard;
import dev.dropfour.render.TextStyle;
import dev.dropfour.render.Theme;
import dev.dropfour.rules.Position;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.function.BiFunction;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/v1/position")
@Tag(name = Spec.POSITIONS)
public class PictureResource {
    private static final String PNG = "image/png";
    private static final String SVG = "image/svg+xml";

    @GET
    @Path("board.png")
    @Produces(PNG)
    @Operation(
            summary = "Draw a position as a PNG",
            description = "With column numbers, the last move and the winning cells. It can be cached for ever.")
    @Parameter(name = "theme", ref = "theme")
    @APIResponse(
            responseCode = "200",
            description = "The picture.",
            content = @Content(schema = @Schema(type = SchemaType.STRING, format = "binary")))
    public Response getBoardPng(@Context RoutingContext context) {
        return draw(Call.of(context).query(), PNG, PngBoard::draw);
    }

    @GET
    @Path("board.svg")
    @Produces(SVG)
    @Operation(summary = "Draw a position as an SVG")
    @Parameter(name = "theme", ref = "theme")
    @APIResponseSchema(value = String.class, responseCode = "200", responseDescription = "The picture.")
    public Response getBoardSvg(@Context RoutingContext context) {
        return draw(
                Call.of(context).query(),
                SVG,
                (position, theme) -> SvgBoard.draw(position, theme).getBytes(UTF_8));
    }

    @GET
    @Path("board.txt")
    @Produces(MediaType.TEXT_PLAIN)
    @Operation(summary = "Draw a position as text")
    @Parameter(name = "style", ref = "style")
    @Parameter(name = "theme", ref = "theme")
    @APIResponseSchema(value = String.class, responseCode = "200", responseDescription = "The board.")
    public Response getBoardText(@Context RoutingContext context) {
        Fields query = Call.of(context).query();
        TextStyle style = requireNonNullElse(query.choice("style", TextStyle.values()), TextStyle.EMOJI);
        return draw(query, PlainText.TYPE, (position, theme) -> TextBoard.draw(position, style, theme));
    }

    private static Response draw(Fields query, String type, BiFunction<Position, Theme, Object> artist) {
        Theme theme = requireNonNullElse(query.choice("theme", Theme.values()), Theme.CLASSIC);
        return Response.ok(artist.apply(PositionQuery.read(query), theme), type)
                .header("Cache-Control", "public, max-age=31536000, immutable")
                .build();
    }
}
