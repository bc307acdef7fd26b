package dev.dropfour.games;

import dev.dropfour.games.storage.GameSnapshot;
import dev.dropfour.games.storage.GameStore;
import dev.dropfour.games.storage.SnapshotFormat;
import dev.dropfour.idempotency.EncryptedReply;
import dev.dropfour.idempotency.IdempotencyKey;
import dev.dropfour.idempotency.StoredReplies;
import dev.dropfour.idempotency.StoredReply;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stores the result of a keyed request, and gives it again to a repeat. A request with no key has neither. */
@Singleton
class GameReplays {
    private final StoredReplies replies;
    private final GameStore store;

    GameReplays(StoredReplies replies, GameStore store) {
        this.replies = replies;
        this.store = store;
    }

    Optional<GameResult> find(@Nullable IdempotencyKey key) {
        return Optional.ofNullable(key).flatMap(replies::find).flatMap(this::restore);
    }

    @Nullable
    EncryptedReply toStore(@Nullable IdempotencyKey key, GameResult result) {
        if (key == null) {
            return null;
        }
        GameSnapshot snapshot = GameSnapshot.of(
                result.game(), result.issued().token(), result.issued().invite());
        return replies.encrypt(key, snapshot.id(), SnapshotFormat.write(snapshot));
    }

    private Optional<GameResult> restore(StoredReply reply) {
        if (reply instanceof StoredReply.Emptied emptied) {
            return store.find(emptied.gameId()).join().map(GameResult::of);
        }
        GameSnapshot snapshot = SnapshotFormat.read(((StoredReply.Kept) reply).contents());
        return store.find(snapshot.id())
                .join()
                .map(later -> new GameResult(
                        snapshot.restore(later), new IssuedSecrets(snapshot.token(), snapshot.invite())));
    }
}
