package dev.dropfour.tools.solver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class BuildComparisonTest {
    private static final String REPLY = "{\"exact\":true,\"score\":2,\"columns\":[{\"score\":2},{\"score\":-1}]}";

    private final StringWriter output = new StringWriter();
    private final List<String> asked = new CopyOnWriteArrayList<>();

    @Test
    void buildsThatAgreePassAndAreAskedAboutEachNumberOfDiscs() throws IOException {
        assertThat(compare(REPLY)).isZero();
        assertThat(output.toString()).contains("of the baseline's", "0 differing");
        assertThat(asked.stream().skip(2).distinct().map(String::length))
                .containsExactlyInAnyOrder(8, 9, 10, 11, 12, 13, 14, 15, 16);
    }

    @Test
    void anotherScoreForOneColumnFails() throws IOException {
        assertThat(compare(REPLY.replace("-1", "0"))).isOne();
        assertThat(output.toString()).contains("9 differing");
    }

    @Test
    void anInexactAnswerFails() throws IOException {
        assertThat(compare(REPLY.replace("true", "false"))).isOne();
    }

    private int compare(String baselinesReply) throws IOException {
        HttpServer service = answering(REPLY);
        HttpServer baseline = answering(baselinesReply);
        try {
            return Benchmark.commandLine()
                    .setOut(new PrintWriter(output))
                    .execute(
                            "compare",
                            "analysis",
                            "--positions=9",
                            "--warm-up=1",
                            "--url=http://127.0.0.1:" + service.getAddress().getPort(),
                            "--baseline=http://127.0.0.1:"
                                    + baseline.getAddress().getPort());
        } finally {
            service.stop(0);
            baseline.stop(0);
        }
    }

    private HttpServer answering(String reply) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/v1/position/analysis", exchange -> {
            asked.add(exchange.getRequestURI().getQuery().substring("moves=".length()));
            exchange.sendResponseHeaders(200, reply.length());
            exchange.getResponseBody().write(reply.getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        return server;
    }
}
