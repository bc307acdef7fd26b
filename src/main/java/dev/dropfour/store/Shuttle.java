package dev.dropfour.store;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Lets concurrent requests share a round trip to the database, which costs far more than a row does. It never waits for
 * company: a trip takes whatever came during the last. So no answer is older than its question.
 */
final class Shuttle<Q, A> {
    static final int CAPACITY = 64;

    private record Rider<Q, A>(Q question, CompletableFuture<A> answer) {}

    private final BlockingQueue<Rider<Q, A>> waiting = new LinkedBlockingQueue<>();
    private final Function<List<Q>, List<A>> trip;
    private final Executor driver;

    /** A trip answers its questions in order, and has no effect if it fails while the database is up. */
    Shuttle(String name, Function<List<Q>, List<A>> trip) {
        this.trip = trip;
        // The thread ends when it is idle, so there is nothing to close while a request may still need it.
        driver = new ThreadPoolExecutor(
                0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> new Thread(task, name));
    }

    CompletableFuture<A> ask(Q question) {
        Rider<Q, A> rider = new Rider<>(question, new CompletableFuture<>());
        waiting.add(rider);
        driver.execute(this::depart);
        return rider.answer();
    }

    private void depart() {
        List<Rider<Q, A>> riders = new ArrayList<>();
        if (waiting.drainTo(riders, CAPACITY) > 0) {
            carry(riders);
        }
    }

    private void carry(List<Rider<Q, A>> riders) {
        try {
            List<A> answers = trip.apply(riders.stream().map(Rider::question).toList());
            for (int i = 0; i < riders.size(); i++) {
                riders.get(i).answer().complete(answers.get(i));
            }
        } catch (RuntimeException | Error failure) {
            List<Rider<Q, A>> failed = new ArrayList<>(riders);
            if (Database.isUnavailable(failure)) {
                // Those behind have waited through this time-out, and should not sit through another.
                waiting.drainTo(failed);
            } else if (riders.size() > 1 && failure instanceof RuntimeException) {
                // One rider's fault must not be everyone's.
                riders.forEach(rider -> carry(List.of(rider)));
                return;
            }
            failed.forEach(rider -> rider.answer().completeExceptionally(failure));
        }
    }
}
