package dev.dropfour.http.gate;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Hangs up on a client that takes more than a few seconds over a request's line and headers. Vert.x only has a time-out for
 * silence, which a trickle of bytes defeats. This one runs from the first byte that comes while no request is in hand.
 */
final class HeadClock extends ChannelInboundHandlerAdapter {
    private static final int MAX_SECONDS = 5;

    /** How far the connection's request has come. Sent as an event, so that any thread may tell it. */
    enum Stage {
        HEAD_READ,
        ANSWERED
    }

    private @Nullable Future<?> timeout;
    private boolean requestInHand;

    boolean hasRequestInHand() {
        return requestInHand;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // nothing waits for the close
    public void channelRead(ChannelHandlerContext connection, Object bytes) {
        if (!requestInHand && timeout == null) {
            timeout = connection.executor().schedule(() -> connection.close(), MAX_SECONDS, TimeUnit.SECONDS);
        }
        connection.fireChannelRead(bytes);
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext connection, Object event) {
        if (!(event instanceof Stage stage)) {
            connection.fireUserEventTriggered(event);
            return;
        }
        requestInHand = stage == Stage.HEAD_READ;
        if (timeout != null) {
            timeout.cancel(false);
            timeout = null;
        }
    }
}
