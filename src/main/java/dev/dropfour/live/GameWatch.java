package dev.dropfour.live;

import dev.dropfour.game.Game;
import dev.dropfour.store.GameStore;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells watchers of each newer version of their game. One read serves all who watch it. */
@Singleton
public class GameWatch {
    /** Called on the watch's one thread, so it must not block. */
    public interface Listener {
        void changed(Game game);

        void erased();
    }

    private static final class Watcher {
        private final Listener listener;
        private int seen;

        Watcher(Listener listener, int seen) {
            this.listener = listener;
            this.seen = seen;
        }
    }

    private final Audience<Watcher> watchers = new Audience<>();
    private final Batcher stale = new Batcher("game-watch", Duration.ofMillis(1), this::refresh);
    private final GameStore store;

    GameWatch(GameStore store) {
        this.store = store;
    }

    public Subscription watch(String id, int seenVersion, Listener listener) {
        Subscription subscription = watchers.add(id, new Watcher(listener, seenVersion));
        // The game may have changed between the caller's read and now.
        wake(id);
        return subscription;
    }

    void wake(String id) {
        if (!watchers.of(id).isEmpty()) {
            stale.add(id);
        }
    }

    void wakeAll() {
        watchers.keys().forEach(stale::add);
    }

    private void refresh(Set<String> ids) {
        Map<String, Integer> versions = store.versions(ids);
        List<String> newer = new ArrayList<>();
        for (String id : ids) {
            Integer version = versions.get(id);
            if (version == null) {
                watchers.of(id).forEach(watcher -> watcher.listener.erased());
            } else if (watchers.of(id).stream().anyMatch(watcher -> watcher.seen < version)) {
                newer.add(id);
            }
        }
        store.findAll(newer).forEach(this::deliver);
    }

    private void deliver(Game game) {
        for (Watcher watcher : watchers.of(game.id())) {
            if (watcher.seen < game.version()) {
                watcher.seen = game.version();
                watcher.listener.changed(game);
            }
        }
    }

    @PreDestroy
    void stop() {
        stale.close();
    }
}
