package dev.dropfour.http.gate;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.util.AttributeKey;
import io.quarkus.arc.profile.UnlessBuildProfile;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Hangs up on a client that takes more than a few seconds over a request's line and headers. Vert.x only has a time-out for
 * silence, which a trickle of bytes defeats, and Quarkus has no hook for new connections. So the first request leads the
 * way to the listening socket, and from then on each connection that it accepts gets a clock.
 */
@Singleton
@UnlessBuildProfile("dev") // there a request waits for a live reload before any filter sees it
class HeadTimeouts {
    private static final int MAX_SECONDS = 5;
    private static final AttributeKey<Boolean> CLOCKED = AttributeKey.valueOf("dropfour.clocked");

    private enum Stage {
        HEAD_READ,
        ANSWERED
    }

    void install(@Observes Filters filters) {
        filters.register(HeadTimeouts::onRequest, Gate.PRIORITY + 2);
    }

    private static void onRequest(RoutingContext context) {
        Channel channel = ((ConnectionBase) context.request().connection()).channel();
        Channel listener = channel.parent();
        if (listener != null && listener.attr(CLOCKED).setIfAbsent(true) == null) {
            listener.pipeline().addFirst(new Acceptor());
        }
        channel.pipeline().fireUserEventTriggered(Stage.HEAD_READ);
        context.addEndHandler(ended -> channel.pipeline().fireUserEventTriggered(Stage.ANSWERED));
        context.next();
    }

    private static final class Acceptor extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext listener, Object accepted) {
            ((Channel) accepted).pipeline().addFirst(new Clock());
            listener.fireChannelRead(accepted);
        }
    }

    /** Runs from the first byte that comes while no request is in hand. */
    private static final class Clock extends ChannelInboundHandlerAdapter {
        private @Nullable Future<?> timeout;
        private boolean requestInHand;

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
}
