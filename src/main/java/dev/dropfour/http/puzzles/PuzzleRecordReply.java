package dev.dropfour.http.puzzles;

import dev.dropfour.training.PuzzleRecord;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(
        name = "PuzzleRecord",
        description = "How a player does at puzzles. The rating and the counts go by first attempts.",
        requiredProperties = {"rating", "solved", "failed", "streak", "bestStreak"})
public record PuzzleRecordReply(
        @Schema(examples = "1500") int rating,
        int solved,
        int failed,

        @Schema(description = "The days in a row on which they solved one of that day's puzzles, at any attempt.")
        int streak,

        int bestStreak) {
    public static PuzzleRecordReply of(PuzzleRecord record) {
        return new PuzzleRecordReply(
                record.rating().wholeRating(), record.solved(), record.failed(), record.streak(), record.bestStreak());
    }

    String toStored() {
        return rating + " " + solved + " " + failed + " " + streak + " " + bestStreak;
    }

    static PuzzleRecordReply ofStored(String stored) {
        int[] numbers = Stream.of(stored.split(" ")).mapToInt(Integer::parseInt).toArray();
        return new PuzzleRecordReply(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]);
    }
}
