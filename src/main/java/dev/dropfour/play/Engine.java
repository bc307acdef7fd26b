package dev.dropfour.play;

import dev.dropfour.coach.Analysis;
import dev.dropfour.coach.Coach;
import dev.dropfour.coach.Hint;
import dev.dropfour.coach.Review;
import dev.dropfour.computer.Computer;
import dev.dropfour.computer.Level;
import dev.dropfour.game.Refusal;
import dev.dropfour.rules.Position;
import dev.dropfour.solver.Book;
import dev.dropfour.solver.Deadline;
import dev.dropfour.solver.Solver;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Uni;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The solver at the service's disposal. Advice and computers' moves have a lane each, so advice can never hold up a game. */
@Startup
@Singleton
public class Engine {
    private static final Duration MOVE_LIMIT = Duration.ofSeconds(10);

    private final AtomicInteger searching = new AtomicInteger();
    private final ExecutorService helpers = Executors.newCachedThreadPool(task -> new Thread(task, "helper-search"));
    private final int cores;
    private final SearchLane advice;
    private final SearchLane moves;
    private final Book book = Book.load();
    private final TableKeeper tables;
    private final Counter inexact;

    Engine(Settings settings, MeterRegistry registry) {
        Settings.Search search = settings.search();
        cores = search.threads().orElse(Runtime.getRuntime().availableProcessors());
        advice = new SearchLane("advice", cores, search.queue(), searching, registry);
        moves = new SearchLane("moves", cores, search.queue(), searching, registry);
        tables = new TableKeeper(search.tableMb(), search.tableKept());
        inexact = Counter.builder("dropfour.search.inexact")
                .description("Answers that ran out of time")
                .register(registry);
    }

    public Uni<Hint> hint(Position position, Duration limit) {
        return advise(limit, deadline -> coach().hint(position, deadline), Hint::exact);
    }

    /** A level's choice, explained. If the perfect one runs out of time, this is the best move found. */
    public Uni<Hint> choice(Level level, @Nullable Integer seed, Position position, Duration limit) {
        int chosenSeed = seed != null ? seed : Secrets.newSeed();
        return advise(
                limit,
                deadline -> {
                    OptionalInt column = computer().choose(level, position, chosenSeed, deadline);
                    return column.isPresent()
                            ? coach().explain(position, column.getAsInt(), deadline)
                            : coach().hint(position, deadline);
                },
                Hint::exact);
    }

    public Uni<Analysis> analysis(Position position, boolean withLine, Duration limit) {
        return advise(limit, deadline -> coach().analyse(position, withLine, deadline), Analysis::exact);
    }

    public Uni<Review> review(Position position, Duration limit) {
        return advise(limit, deadline -> coach().review(position, deadline), Review::exact);
    }

    /** A computer's move. The calling thread waits for it. */
    int move(Level level, Position position, int seed) {
        return moves.submit(MOVE_LIMIT, deadline -> computer().choose(level, position, seed, deadline))
                .await()
                .indefinitely()
                .orElseThrow(() -> Refusal.of(
                        Refusal.Code.BUSY,
                        "The computer could not choose in time, and nothing was stored. Try again in a moment."));
    }

    private Coach coach() {
        return new Coach(solver());
    }

    private Computer computer() {
        return new Computer(solver());
    }

    private Solver solver() {
        return new Solver(tables.table(), book, this::tryOnIdleCore);
    }

    private <T> Uni<T> advise(Duration limit, Function<Deadline, T> search, Predicate<T> isExact) {
        return advice.submit(limit, search).invoke(answer -> inexact.increment(isExact.test(answer) ? 0 : 1));
    }

    private boolean tryOnIdleCore(Runnable task) {
        if (searching.getAndUpdate(busy -> busy < cores ? busy + 1 : busy) >= cores) {
            return false;
        }
        helpers.execute(() -> {
            try {
                task.run();
            } finally {
                searching.decrementAndGet();
            }
        });
        return true;
    }

    @Scheduled(every = "5s")
    void releaseUnusedTable() {
        tables.releaseIfUnused();
    }

    @PreDestroy
    void stop() {
        advice.close();
        moves.close();
        helpers.shutdownNow();
    }
}
