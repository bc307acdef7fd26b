package dev.dropfour.store.embedded;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * A durable PostgreSQL on loopback, behind a generated password. Its directory holds:
 *
 * <pre>
 * lock                 held while a service uses the directory
 * programs/            the server's programs, unpacked again if missing
 * postgres/cluster/    the data
 * postgres/password    the password of the user "dropfour"
 * postgres/server.log
 * </pre>
 */
public final class EmbeddedPostgres implements AutoCloseable {
    private static final String USER = "dropfour";

    private final FileChannel lock;
    private final Path home;
    private final Path cluster;
    private final Programs programs;
    private final int port;

    private EmbeddedPostgres(Path directory, FileChannel lock) throws IOException {
        this.lock = lock;
        home = Files.createDirectories(directory.resolve("postgres"));
        if (!Binaries.WINDOWS) {
            Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwx------"));
        }
        cluster = home.resolve("cluster");
        programs = Programs.in(Binaries.unpackedIn(directory.resolve("programs")), home);
        try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
    }

    public static EmbeddedPostgres start(Path dataDirectory) throws IOException {
        Path directory = Files.createDirectories(dataDirectory.toAbsolutePath().normalize());
        FileChannel lock =
                FileChannel.open(directory.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (lock.tryLock() == null) {
                throw new CannotStart("The data directory " + directory + " is in use by another Dropfour service."
                        + " Stop that one, or set DROPFOUR_DATA_DIR to another directory.");
            }
            EmbeddedPostgres postgres = new EmbeddedPostgres(directory, lock);
            postgres.createIfNew();
            postgres.checkVersion();
            postgres.stopOrphan();
            postgres.launch();
            return postgres;
        } catch (IOException e) {
            lock.close();
            throw e;
        }
    }

    /** The Quarkus settings that reach this server. */
    public Map<String, String> datasource() throws IOException {
        return Map.of(
                "quarkus.datasource.jdbc.url",
                "jdbc:postgresql://127.0.0.1:" + port + "/postgres",
                "quarkus.datasource.username",
                USER,
                "quarkus.datasource.password",
                Files.readString(home.resolve("password")));
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            stop();
        }
    }

    private void createIfNew() throws IOException {
        if (Files.exists(cluster)) {
            return;
        }
        byte[] password = new byte[24];
        new SecureRandom().nextBytes(password);
        Path passwordFile = Files.writeString(
                home.resolve("password"),
                HexFormat.of().formatHex(password),
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.SYNC);
        // Made under another name first, so that a start that is cut short leaves no half of a cluster.
        Path draft = home.resolve("draft-" + UUID.randomUUID());
        programs.run(
                "initdb",
                "-D",
                draft.toString(),
                "-U",
                USER,
                "--pwfile=" + passwordFile,
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C");
        Files.writeString(
                draft.resolve("postgresql.conf"),
                "listen_addresses = '127.0.0.1'\nunix_socket_directories = ''\n",
                StandardOpenOption.APPEND,
                StandardOpenOption.SYNC);
        Files.move(draft, cluster);
    }

    private void checkVersion() throws IOException {
        String stored = Files.readString(cluster.resolve("PG_VERSION")).strip();
        if (!stored.equals(Binaries.MAJOR_VERSION)) {
            throw new CannotStart(
                    "%s holds data of PostgreSQL %s, but this release embeds %s. Nothing was changed; use the release that wrote it."
                            .formatted(cluster, stored, Binaries.MAJOR_VERSION));
        }
    }

    /** A server outlives a service that is killed. We hold the lock, so any server here is such an orphan. */
    private void stopOrphan() throws IOException {
        Path pidFile = cluster.resolve("postmaster.pid");
        List<String> lines = Files.exists(pidFile) ? Files.readAllLines(pidFile) : List.of();
        if (lines.size() < 2) {
            Files.deleteIfExists(pidFile);
            return;
        }
        Optional<ProcessHandle> process = ProcessHandle.of(Math.abs(Long.parseLong(lines.get(0))));
        if (process.isPresent() && servesCluster(process.get().info(), Path.of(lines.get(1)))) {
            stop();
        } else if (process.isPresent()) {
            // After a reboot, or in a copy of the directory, the number belongs to a process that must be left alone.
            Files.delete(pidFile);
        }
    }

    private boolean servesCluster(ProcessHandle.Info process, Path startedOn) throws IOException {
        boolean isThatServer = Binaries.WINDOWS
                ? process.command().orElse("").endsWith("postgres.exe")
                : process.commandLine().orElse("").contains("-D " + startedOn + " ");
        return isThatServer && (!Files.exists(startedOn) || Files.isSameFile(startedOn, cluster));
    }

    private void launch() throws IOException {
        Path log = home.resolve("server.log");
        Programs.Result result = programs.attempt(
                "pg_ctl",
                "start",
                "-w",
                "-t",
                "600",
                "-D",
                cluster.toString(),
                "-l",
                log.toString(),
                "-o",
                "-p " + port);
        if (!result.succeeded()) {
            throw new CannotStart("The embedded PostgreSQL did not start. See " + log + ".\n" + result.output());
        }
    }

    private void stop() throws IOException {
        // pg_ctl also fails when the server has gone by itself, which is just as good.
        programs.attempt("pg_ctl", "stop", "-w", "-m", "fast", "-D", cluster.toString());
    }
}
