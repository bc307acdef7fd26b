package dev.dropfour.tools.solver;

import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

@Command(
        name = "Benchmark",
        description = "Checks and times the solver beside other solvers. Exits with 1 if any answer is wrong.",
        subcommands = {SolveBenchmark.class, HttpBenchmark.class, BuildComparison.class, BatchBenchmark.class},
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        scope = ScopeType.INHERIT)
public final class Benchmark {
    static final String PEER_HELP = "A command that reads lines of moves and prints each one's score. May be repeated.";

    private Benchmark() {}

    public static void main(String[] args) {
        // Quarkus's log manager is on the class path, and complains unless it is chosen before the HTTP client starts.
        System.setProperty("java.util.logging.manager", "org.jboss.logmanager.LogManager");
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Benchmark()).setExecutionExceptionHandler((failure, command, parsed) -> {
            if (!(failure instanceof IOException)) {
                throw failure;
            }
            command.getErr().println(failure.getMessage());
            return CommandLine.ExitCode.USAGE;
        });
    }
}
