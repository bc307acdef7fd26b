package dev.dropfour.http.edge;

import dev.dropfour.http.problem.Problems;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import io.netty.util.AttributeKey;
import io.quarkus.runtime.LaunchMode;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.core.net.impl.VertxHandler;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.concurrent.TimeUnit;

/**
 * Adds the handlers that guard a connection before its requests reach the {@link EdgeFilter}. Quarkus has no hook for new
 * connections, so the first request is used to find the listening socket, which adds them to all that it accepts from then on.
 */
@Singleton
class Connections {
    private static final AttributeKey<Boolean> GUARDED = AttributeKey.valueOf("dropfour.guarded");

    private final Problems problems;
    private final ConnectionLimits limits;

    Connections(Problems problems, ConnectionLimits limits) {
        this.problems = problems;
        this.limits = limits;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the sweep ends with the event loop
    void guard(RoutingContext context) {
        Channel channel = ((ConnectionBase) context.request().connection()).channel();
        Channel listener = channel.parent();
        // In dev mode a request waits for a live reload before any filter sees it.
        if (!LaunchMode.current().isDev() && listener != null && channel.isActive() && markGuarded(channel)) {
            if (markGuarded(listener)) {
                listener.pipeline().addFirst(new Acceptor());
                listener.eventLoop().scheduleWithFixedDelay(limits::closeOverdue, 1, 1, TimeUnit.SECONDS);
            }
            ConnectionGuard guard = new ConnectionGuard(channel, limits);
            channel.pipeline().addFirst(guard);
            addAfterDecoder(channel.pipeline(), guard).onRequestHead();
        }
    }

    private static boolean markGuarded(Channel channel) {
        return channel.attr(GUARDED).setIfAbsent(true) == null;
    }

    private PipelinedRequests addAfterDecoder(ChannelPipeline pipeline, ConnectionGuard guard) {
        String vertx = pipeline.context(VertxHandler.class).name();
        PipelinedRequests requests = new PipelinedRequests(guard);
        pipeline.addBefore(vertx, null, requests).addBefore(vertx, null, new UnreadableHeads(problems));
        return requests;
    }

    private final class Acceptor extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext listener, Object accepted) {
            Channel channel = (Channel) accepted;
            markGuarded(channel);
            ConnectionGuard guard = new ConnectionGuard(channel, limits);
            channel.pipeline().addFirst(guard, new FirstBytes(guard));
            listener.fireChannelRead(accepted);
        }
    }

    /** By the first bytes, Vert.x has set up its decoder and the handler that follows it. */
    private final class FirstBytes extends ChannelInboundHandlerAdapter {
        private final ConnectionGuard guard;

        FirstBytes(ConnectionGuard guard) {
            this.guard = guard;
        }

        @Override
        public void channelRead(ChannelHandlerContext connection, Object bytes) {
            if (connection.pipeline().context(VertxHandler.class) != null) {
                addAfterDecoder(connection.pipeline(), guard);
                connection.pipeline().remove(this);
            }
            connection.fireChannelRead(bytes);
        }
    }
}
