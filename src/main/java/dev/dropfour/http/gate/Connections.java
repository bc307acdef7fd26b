package dev.dropfour.http.gate;

import dev.dropfour.http.gate.HeadClock.Stage;
import dev.dropfour.http.problem.Problems;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.util.AttributeKey;
import io.quarkus.arc.profile.UnlessBuildProfile;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.core.net.impl.VertxHandler;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/**
 * Guards each connection against requests that would never reach the {@link Gate}. Quarkus has no hook for new connections,
 * so the first request leads the way to the listening socket, and all that it accepts from then on are guarded.
 */
@Singleton
@UnlessBuildProfile("dev") // there a request waits for a live reload before any filter sees it
class Connections {
    private static final AttributeKey<Boolean> WATCHED = AttributeKey.valueOf("dropfour.watched");

    private final Problems problems;

    Connections(Problems problems) {
        this.problems = problems;
    }

    void install(@Observes Filters filters) {
        filters.register(this::onRequest, Gate.PRIORITY + 2);
    }

    private void onRequest(RoutingContext context) {
        Channel channel = ((ConnectionBase) context.request().connection()).channel();
        Channel listener = channel.parent();
        if (listener != null && listener.attr(WATCHED).setIfAbsent(true) == null) {
            listener.pipeline().addFirst(new Acceptor());
        }
        channel.pipeline().fireUserEventTriggered(Stage.HEAD_READ);
        context.addEndHandler(ended -> channel.pipeline().fireUserEventTriggered(Stage.ANSWERED));
        context.next();
    }

    private final class Acceptor extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext listener, Object accepted) {
            ((Channel) accepted).pipeline().addFirst(new HeadClock(), new FirstBytes());
            listener.fireChannelRead(accepted);
        }
    }

    /** By the first bytes, Vert.x has set up its decoder and the handler that follows it. */
    private final class FirstBytes extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext connection, Object bytes) {
            ChannelHandlerContext server = connection.pipeline().context(VertxHandler.class);
            if (server != null) {
                connection.pipeline().addBefore(server.name(), null, new UnreadableHeads(problems));
                connection.pipeline().remove(this);
            }
            connection.fireChannelRead(bytes);
        }
    }
}
