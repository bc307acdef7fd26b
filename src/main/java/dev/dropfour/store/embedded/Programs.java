package dev.dropfour.store.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs PostgreSQL's programs. They refuse to run as root, so for root they run as nobody. */
final class Programs {
    private static final String NOBODY = "65534";
    private static final List<String> IN_USER_NAMESPACE = List.of("unshare", "--user");
    private static final List<String> AS_NOBODY = List.of(
            "setpriv",
            "--reuid=" + NOBODY,
            "--regid=" + NOBODY,
            "--clear-groups",
            // Lets nobody reach a data directory inside root's home. Without the secure bit, access(2) ignores this.
            "--securebits=+no_setuid_fixup",
            "--inh-caps=+dac_override",
            "--ambient-caps=+dac_override");

    record Result(boolean succeeded, String output) {}

    private final Path bin;
    private final List<String> prefix;

    private Programs(Path bin, List<String> prefix) {
        this.bin = bin;
        this.prefix = prefix;
    }

    /** Finds a way to run the programs, and hands the files in {@code data} to the user that it runs them as. */
    static Programs in(Path bin, Path data) throws IOException {
        if (Binaries.WINDOWS || !"root".equals(System.getProperty("user.name"))) {
            return new Programs(bin, List.of());
        }
        // Containers often forbid user namespaces, so there is a second way.
        for (List<String> prefix : List.of(IN_USER_NAMESPACE, AS_NOBODY)) {
            Programs programs = new Programs(bin, prefix);
            if (programs.work()) {
                execute(List.of("chown", "-R", prefix.equals(AS_NOBODY) ? NOBODY : "0", data.toString()));
                return programs;
            }
        }
        throw new CannotStart("PostgreSQL will not run as root, and neither unshare nor setpriv works here."
                + " Run as an ordinary user, or set QUARKUS_DATASOURCE_JDBC_URL.");
    }

    Result attempt(String program, String... arguments) throws IOException {
        return execute(Stream.of(prefix, List.of(bin.resolve(program).toString()), List.of(arguments))
                .flatMap(List::stream)
                .toList());
    }

    void run(String program, String... arguments) throws IOException {
        Result result = attempt(program, arguments);
        if (!result.succeeded()) {
            throw new CannotStart("The embedded PostgreSQL's " + program + " failed:\n" + result.output());
        }
    }

    private boolean work() {
        try {
            return attempt("pg_ctl", "--version").succeeded();
        } catch (IOException notInstalled) {
            return false;
        }
    }

    private static Result execute(List<String> command) throws IOException {
        // A file, since on Windows the server would inherit a pipe and hold it open.
        Path output = Files.createTempFile("dropfour", ".log");
        try {
            ProcessBuilder builder =
                    new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
            builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
            builder.environment().put("LC_ALL", "C");
            int exit = builder.start().onExit().join().exitValue();
            return new Result(exit == 0, new String(Files.readAllBytes(output), UTF_8));
        } finally {
            output.toFile().delete();
        }
    }
}
