package dev.dropfour.games.live;

import static java.util.Objects.requireNonNullElse;

import dev.dropfour.db.BackgroundWork;
import dev.dropfour.db.Debouncer;
import dev.dropfour.game.Game;
import dev.dropfour.games.storage.ChangeLog;
import dev.dropfour.games.storage.Checkpoint;
import dev.dropfour.games.storage.GameStore;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Feeds apps the changes to their games, a page at a time and no faster than they read. Streams that have come equally far
 * share one query and one page, and the apps take turns.
 */
@Singleton
public class AppFeed {
    private static final int PAGE_SIZE = 200;
    private static final long TURN_NANOS = Duration.ofMillis(20).toNanos();

    /** A few times what a write costs, so that an app with thousands of streams leaves the event loops mostly free. */
    private static final long PAUSE_NANOS_A_WRITE = 200_000;

    /** Bounds the memory that one app's slow readers hold. */
    private static final int MOST_UNREAD_UPDATES = 4000;

    /** A changed game, and the id from which to resume once it has been received. */
    public record Update(Game game, String resumeId) {}

    /** Updates for any number of readers, who all see them alike. */
    public static final class Updates {
        private final List<Update> list;
        private @Nullable String text;

        private Updates(List<Update> list) {
            this.list = list;
        }

        /** The updates as one text, which only the first reader has to write. */
        public String asText(Function<Update, String> writer) {
            if (text == null) {
                text = list.stream().map(writer).collect(Collectors.joining());
            }
            return text;
        }
    }

    /** Takes a page without blocking. The stage completes when the reader is ready for more. */
    public interface Reader {
        CompletionStage<?> read(Updates updates);
    }

    /** A reader has had everything up to {@code from}, and of the span up to {@code to} as far as {@code sent}. */
    private record Place(Checkpoint from, @Nullable Checkpoint to, ChangeLog.Entry sent) {
        static Place at(Checkpoint from) {
            return new Place(from, null, ChangeLog.Entry.BEGINNING);
        }
    }

    private record Advance(Updates updates, Place next) {}

    private static final class Follower {
        private final Reader reader;
        private Place place;
        private boolean behind = true;
        private long servedAt = System.nanoTime();
        private volatile int unread;

        Follower(Reader reader, Place place) {
            this.reader = reader;
            this.place = place;
        }
    }

    private final Subscribers<Follower> followers = new Subscribers<>();
    private final Map<String, Long> pausedUntil = new HashMap<>();
    private final Set<String> changedApps = ConcurrentHashMap.newKeySet();
    private final Debouncer turns =
            new Debouncer("app-feed", Duration.ofMillis(5), apps -> apps.forEach(this::takeTurn));
    private final ChangeLog log;
    private final GameStore store;

    AppFeed(ChangeLog log, GameStore store) {
        this.log = log;
        this.store = store;
    }

    public Checkpoint now(String app) {
        return log.now(app);
    }

    public Subscription follow(String app, Checkpoint from, Reader reader) {
        Subscription subscription = followers.add(app, new Follower(reader, Place.at(from)));
        turns.add(app);
        return subscription;
    }

    void wake(String app) {
        if (!followers.of(app).isEmpty()) {
            changedApps.add(app);
            turns.add(app);
        }
    }

    void wakeAll() {
        followers.keys().forEach(this::wake);
    }

    @PreDestroy
    void stop() {
        turns.close();
    }

    private void takeTurn(String app) {
        if (pausedUntil.getOrDefault(app, Long.MIN_VALUE) > System.nanoTime()) {
            turns.add(app);
            return;
        }
        pausedUntil.remove(app);
        try {
            serve(app);
        } catch (RuntimeException e) {
            BackgroundWork.report("The stream of " + app, e);
        }
    }

    private void serve(String app) {
        long start = System.nanoTime();
        boolean changed = changedApps.remove(app);
        // Listed before the checkpoint is taken, so that nobody who joins meanwhile is taken back to an earlier one
        // than their own.
        List<Follower> present = List.copyOf(followers.of(app));
        present.forEach(follower -> follower.behind |= changed);
        int room = MOST_UNREAD_UPDATES
                - present.stream().mapToInt(follower -> follower.unread).sum();
        Map<Place, List<Follower>> ready = present.stream()
                .filter(follower -> follower.behind && follower.unread == 0)
                .sorted(Comparator.comparingLong(follower -> follower.servedAt))
                .collect(Collectors.groupingBy(follower -> follower.place, LinkedHashMap::new, Collectors.toList()));
        if (ready.isEmpty() || room <= 0) {
            return;
        }
        Checkpoint now = log.now(app);
        for (Map.Entry<Place, List<Follower>> group : ready.entrySet()) {
            Advance step = step(app, group.getKey(), now);
            for (Follower follower : group.getValue()) {
                if (room > 0) {
                    room -= step.updates().list.size();
                    advance(app, follower, step, now);
                }
            }
            if (room <= 0 || System.nanoTime() - start > TURN_NANOS) {
                turns.add(app);
                return;
            }
        }
    }

    private Advance step(String app, Place place, Checkpoint now) {
        Checkpoint end = requireNonNullElse(place.to(), now);
        List<ChangeLog.Entry> found = log.between(app, place.from(), end, place.sent(), PAGE_SIZE + 1);
        Place next = found.size() > PAGE_SIZE ? new Place(place.from(), end, found.get(PAGE_SIZE - 1)) : Place.at(end);
        List<Game> games = store.findAll(
                found.stream().limit(PAGE_SIZE).map(ChangeLog.Entry::gameId).toList());
        // Only a span's last update moves the resume id on, so a reader cut off midway gets the span again.
        List<Update> updates = IntStream.range(0, games.size())
                .mapToObj(i -> new Update(
                        games.get(i),
                        (i == games.size() - 1 ? next : place).from().id()))
                .toList();
        return new Advance(new Updates(updates), next);
    }

    private void advance(String app, Follower follower, Advance step, Checkpoint now) {
        follower.place = step.next();
        follower.behind = !step.next().equals(Place.at(now));
        follower.servedAt = System.nanoTime();
        follower.unread = step.updates().list.size();
        if (follower.unread > 0) {
            pausedUntil.put(app, pausedUntil.getOrDefault(app, follower.servedAt) + PAUSE_NANOS_A_WRITE);
            follower.reader.read(step.updates()).whenComplete((sent, closed) -> {
                follower.unread = 0;
                turns.add(app);
            });
        } else if (follower.behind) {
            turns.add(app);
        }
    }
}
