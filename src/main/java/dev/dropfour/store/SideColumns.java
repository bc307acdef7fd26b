package dev.dropfour.store;

import dev.dropfour.computer.Level;
import dev.dropfour.game.Side;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import org.jspecify.annotations.Nullable;

/** One seat's columns of a {@link GameRow}, which prefixes their names with the seat's. */
@Embeddable
@RegisterForReflection
public class SideColumns {
    @Enumerated(EnumType.STRING)
    public @Nullable Level computer;

    public boolean open;
    public @Nullable String name;
    public @Nullable String player;
    public @Nullable String tokenHash;

    static SideColumns of(Side side) {
        SideColumns columns = new SideColumns();
        columns.computer = side.computer();
        columns.open = side.open();
        columns.name = side.name();
        columns.player = side.player();
        columns.tokenHash = side.tokenHash();
        return columns;
    }

    Side toSide() {
        return new Side(computer, open, name, player, tokenHash);
    }
}
