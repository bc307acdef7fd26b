package dev.dropfour.play;

import dev.dropfour.config.Settings;
import dev.dropfour.engine.coach.Analysis;
import dev.dropfour.engine.coach.Coach;
import dev.dropfour.engine.coach.Hint;
import dev.dropfour.engine.coach.Review;
import dev.dropfour.engine.computer.Computer;
import dev.dropfour.engine.computer.Level;
import dev.dropfour.engine.solver.Book;
import dev.dropfour.engine.solver.Deadline;
import dev.dropfour.engine.solver.IdleCores;
import dev.dropfour.engine.solver.Solver;
import dev.dropfour.engine.solver.Table;
import dev.dropfour.game.Refusal;
import dev.dropfour.identity.Caller;
import dev.dropfour.identity.Secrets;
import dev.dropfour.rules.Position;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The coach and the computers, at the service's disposal. */
@Startup
@Singleton
public class Engine {
    private static final Duration MOVE_LIMIT = Duration.ofSeconds(10);

    private final Book book = Book.load();
    private final Computer withoutSolver = new Computer(new Solver(new Table(1), Book.EMPTY, IdleCores.NONE));
    private final SearchThreads threads;
    private final TableKeeper tables;
    private final Counter inexact;

    Engine(Settings settings, SearchThreads threads, MeterRegistry registry) {
        this.threads = threads;
        tables = new TableKeeper(settings.search().tableMb(), settings.search().tableKept());
        inexact = Counter.builder("dropfour.search.inexact")
                .description("Answers that ran out of time")
                .register(registry);
    }

    public Uni<Hint> hint(Caller caller, Position position, Duration limit) {
        return advise(caller, limit, (solver, deadline) -> new Coach(solver).hint(position, deadline), Hint::exact);
    }

    /** A level's choice, explained. If the perfect one runs out of time, this is the best move found. */
    public Uni<Hint> choice(Caller caller, Level level, @Nullable Integer seed, Position position, Duration limit) {
        int chosenSeed = seed != null ? seed : Secrets.newSeed();
        return advise(
                caller,
                limit,
                (solver, deadline) -> {
                    OptionalInt column = new Computer(solver).choose(level, position, chosenSeed, deadline);
                    return column.isPresent()
                            ? new Coach(solver).explain(position, column.getAsInt(), deadline)
                            : new Coach(solver).hint(position, deadline);
                },
                Hint::exact);
    }

    public Uni<Analysis> analysis(Caller caller, Position position, boolean withLine, Duration limit) {
        return advise(
                caller,
                limit,
                (solver, deadline) -> new Coach(solver).analyse(position, withLine, deadline),
                Analysis::exact);
    }

    public Uni<Review> review(Caller caller, Position position, Duration limit) {
        return advise(caller, limit, (solver, deadline) -> new Coach(solver).review(position, deadline), Review::exact);
    }

    /** A computer's move. The calling thread waits for it. */
    int move(Caller caller, Level level, Position position, int seed) {
        if (level != Level.PERFECT) {
            return threads.runHere(
                    SearchQueue.Lane.MOVES,
                    () -> withoutSolver
                            .choose(level, position, seed, Deadline.never())
                            .orElseThrow());
        }
        return search(
                        SearchQueue.Lane.MOVES,
                        caller,
                        MOVE_LIMIT,
                        (solver, deadline) -> new Computer(solver).choose(level, position, seed, deadline))
                .await()
                .indefinitely()
                .orElseThrow(() -> Refusal.of(
                        Refusal.Code.BUSY,
                        "The computer could not choose in time, and nothing was stored. Try again in a moment."));
    }

    private <T> Uni<T> advise(
            Caller caller, Duration limit, BiFunction<Solver, Deadline, T> search, Predicate<T> isExact) {
        return search(SearchQueue.Lane.ADVICE, caller, limit, search)
                .invoke(answer -> inexact.increment(isExact.test(answer) ? 0 : 1));
    }

    private <T> Uni<T> search(
            SearchQueue.Lane lane, Caller caller, Duration limit, BiFunction<Solver, Deadline, T> search) {
        return threads.submit(
                lane,
                caller,
                limit,
                (deadline, idleCores) -> search.apply(new Solver(tables.table(), book, idleCores), deadline));
    }

    @Scheduled(every = "5s")
    void releaseUnusedTable() {
        tables.releaseIfUnused();
    }
}
