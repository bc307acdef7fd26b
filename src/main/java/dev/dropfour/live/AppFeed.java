package dev.dropfour.live;

import static java.util.Objects.requireNonNullElse;

import dev.dropfour.game.Game;
import dev.dropfour.store.ChangeLog;
import dev.dropfour.store.ChangeLog.Entry;
import dev.dropfour.store.ChangeLog.Moment;
import dev.dropfour.store.GameStore;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Feeds an app the changes to its games, a page at a time and no faster than it reads them. */
@Singleton
public class AppFeed {
    private static final int PAGE = 200;

    /** A changed game, and the id from which to resume once it has been received. */
    public record Update(Game game, String resumeId) {}

    /** Takes a page without blocking. The stage completes when the reader is ready for more. */
    public interface Reader {
        CompletionStage<?> read(List<Update> updates);
    }

    private final Audience<Follower> followers = new Audience<>();
    private final Batcher stale = new Batcher("app-feed", Duration.ofMillis(5), this::refresh);
    private final ChangeLog log;
    private final GameStore store;

    AppFeed(ChangeLog log, GameStore store) {
        this.log = log;
        this.store = store;
    }

    public Moment now(String app) {
        return log.now(app);
    }

    public Subscription follow(String app, Moment from, Reader reader) {
        Subscription subscription = followers.add(app, new Follower(app, from, reader));
        wake(app);
        return subscription;
    }

    void wake(String app) {
        if (!followers.of(app).isEmpty()) {
            stale.add(app);
        }
    }

    void wakeAll() {
        followers.keys().forEach(stale::add);
    }

    private void refresh(Set<String> apps) {
        for (String app : apps) {
            // Listed first, so that nobody who joins meanwhile is taken back to an earlier moment than their own.
            List<Follower> present = List.copyOf(followers.of(app));
            Moment now = log.now(app);
            present.forEach(follower -> follower.advance(now));
        }
    }

    @PreDestroy
    void stop() {
        stale.close();
    }

    /** One reader's place: it has had everything up to {@code from}, and of the span up to {@code to} as far as {@code sent}. */
    private final class Follower {
        private final String app;
        private final Reader reader;
        private Moment from;
        private @Nullable Moment to;
        private Entry sent = Entry.BEGINNING;
        private volatile boolean reading;

        Follower(String app, Moment from, Reader reader) {
            this.app = app;
            this.from = from;
            this.reader = reader;
        }

        void advance(Moment now) {
            if (reading) {
                return;
            }
            Moment end = requireNonNullElse(to, now);
            List<Entry> found = log.between(app, from, end, sent, PAGE + 1);
            boolean last = found.size() <= PAGE;
            List<Entry> page = last ? found : found.subList(0, PAGE);
            List<Update> updates = updates(page, last ? end : from);
            if (last) {
                from = end;
            }
            to = last ? null : end;
            sent = last ? Entry.BEGINNING : page.get(PAGE - 1);
            if (!page.isEmpty()) {
                reading = true;
                reader.read(updates).thenRun(() -> {
                    reading = false;
                    wake(app);
                });
            }
        }

        /** Only the last update moves the resume id on, so a reader cut off midway gets the span again. */
        private List<Update> updates(List<Entry> page, Moment afterwards) {
            List<Game> games = store.findAll(page.stream().map(Entry::gameId).toList());
            return IntStream.range(0, games.size())
                    .mapToObj(i -> new Update(games.get(i), (i == games.size() - 1 ? afterwards : from).id()))
                    .toList();
        }
    }
}
