package dev.dropfour.http.advice;

import dev.dropfour.engine.coach.Plan;
import dev.dropfour.engine.variant.Pairs;
import dev.dropfour.rules.Cell;
import dev.dropfour.rules.Seat;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(targets = {PlanReply.class, Pairs.Pair.class})
@Schema(
        name = "Plan",
        description =
                "A rule to follow to the end, never mixed with a later one. Win at once if you can. Otherwise, if the opponent has just taken one cell of a pair and the other is playable, take it. Otherwise play any column whose next cell is not in `avoid`.",
        requiredProperties = {"seat", "promise", "pairs", "avoid", "text"})
public record PlanReply(
        Seat seat,

        @Schema(description = "`win` or `not-lose`, against any play.", examples = "win")
        String promise,

        List<Pairs.Pair> pairs,
        List<Cell> avoid,
        @Schema(description = "The rule as one sentence.") String text) {
    @Schema(description = "A plan for the seat that has just moved, unless none was found.")
    public record FoundPlan(@Nullable PlanReply plan) {
        static FoundPlan of(Optional<Plan> plan) {
            return new FoundPlan(plan.map(PlanReply::of).orElse(null));
        }
    }

    static PlanReply of(Plan plan) {
        return new PlanReply(
                plan.seat(),
                plan.wins() ? "win" : "not-lose",
                plan.rule().pairs(),
                plan.rule().avoid(),
                plan.text());
    }
}
