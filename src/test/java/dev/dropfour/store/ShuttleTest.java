package dev.dropfour.store;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.persistence.PersistenceException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShuttleTest {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final int FAULTY = -1;

    private final List<List<Integer>> trips = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> departed = new CompletableFuture<>();
    private final CompletableFuture<Void> road = new CompletableFuture<>();

    /** Doubles numbers, once the test opens the road. */
    private final Shuttle<Integer, Integer> shuttle = new Shuttle<>("test-shuttle", numbers -> {
        trips.add(numbers);
        departed.complete(null);
        road.join();
        if (numbers.contains(FAULTY)) {
            throw new IllegalArgumentException("faulty");
        }
        return numbers.stream().map(number -> number * 2).toList();
    });

    @Test
    void thoseWhoComeDuringATripShareTheNext() {
        List<CompletableFuture<Integer>> answers = askDuringATrip(1, 2, 3);
        road.complete(null);

        assertThat(answers).extracting(CompletableFuture::join).containsExactly(2, 4, 6);
        assertThat(trips).containsExactly(List.of(0), List.of(1, 2, 3));
    }

    @Test
    void aCrowdGoesInSeveralTrips() {
        List<CompletableFuture<Integer>> answers =
                askDuringATrip(IntStream.rangeClosed(1, Shuttle.CAPACITY + 1).toArray());
        road.complete(null);

        assertThat(answers.get(Shuttle.CAPACITY)).succeedsWithin(PATIENCE).isEqualTo(2 * (Shuttle.CAPACITY + 1));
        assertThat(trips).extracting(List::size).containsExactly(1, Shuttle.CAPACITY, 1);
    }

    @Test
    void aFaultyQuestionFailsAlone() {
        List<CompletableFuture<Integer>> answers = askDuringATrip(1, FAULTY, 3);
        road.complete(null);

        assertThat(answers.get(0)).succeedsWithin(PATIENCE).isEqualTo(2);
        assertThat(answers.get(1)).failsWithin(PATIENCE).withThrowableThat().withMessageContaining("faulty");
        assertThat(answers.get(2)).succeedsWithin(PATIENCE).isEqualTo(6);
    }

    @Test
    void anOutageFailsThoseWaitingWithoutAnotherTry() {
        List<CompletableFuture<Integer>> answers = askDuringATrip(1, 2);
        road.completeExceptionally(new PersistenceException(new SQLException("gone", "08006")));

        assertThat(answers)
                .allSatisfy(answer -> assertThat(answer)
                        .failsWithin(PATIENCE)
                        .withThrowableThat()
                        .matches(Database::isUnavailable));
        assertThat(trips).containsExactly(List.of(0));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the first rider only keeps the shuttle away
    private List<CompletableFuture<Integer>> askDuringATrip(int... numbers) {
        shuttle.ask(0);
        departed.join();
        return IntStream.of(numbers).mapToObj(shuttle::ask).toList();
    }
}
