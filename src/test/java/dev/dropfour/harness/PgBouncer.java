package dev.dropfour.harness;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The machine's PgBouncer in transaction mode, on loopback, with five server connections for everyone. */
public final class PgBouncer implements AutoCloseable {
    private final Path home = Files.createTempDirectory("dropfour-pgbouncer");
    private final int port = Machine.freePort();
    private final Map<String, String> settings;
    private final Process process;

    /** Stands in front of the database that these settings of a service reach. */
    public PgBouncer(Map<String, String> direct) throws IOException {
        URI server = URI.create(direct.get("QUARKUS_DATASOURCE_JDBC_URL").substring("jdbc:".length()));
        Path users = Files.writeString(
                home.resolve("users"),
                "\"%s\" \"%s\"\n"
                        .formatted(
                                direct.get("QUARKUS_DATASOURCE_USERNAME"), direct.get("QUARKUS_DATASOURCE_PASSWORD")));
        Path configuration =
                Files.writeString(home.resolve("pgbouncer.ini"), """
                [databases]
                * = host=127.0.0.1 port=%d
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = scram-sha-256
                auth_file = %s
                pool_mode = transaction
                default_pool_size = 5
                server_round_robin = 1
                """.formatted(server.getPort(), port, users));
        List<String> command = new ArrayList<>(
                List.of(Files.exists(Path.of("/usr/sbin/pgbouncer")) ? "/usr/sbin/pgbouncer" : "pgbouncer"));
        if (System.getProperty("user.name").equals("root")) {
            Machine.run(List.of("chown", "-R", "nobody", home.toString()));
            command.addAll(List.of("-u", "nobody"));
        }
        command.add(configuration.toString());
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        settings = Service.settings(
                direct, "QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://127.0.0.1:" + port + server.getPath());
    }

    /** The settings with which a service reaches the database through it. */
    public Map<String, String> settings() {
        return settings;
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        Machine.delete(home);
    }
}
