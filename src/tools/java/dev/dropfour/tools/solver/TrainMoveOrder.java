package dev.dropfour.tools.solver;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "TrainMoveOrder",
        description = "Adds examples from random games to a file, then fits the move order to all of them.",
        mixinStandardHelpOptions = true,
        showDefaultValues = true)
public final class TrainMoveOrder implements Callable<Integer> {
    @Option(names = "--examples", description = "Where examples are kept between runs.")
    Path examplesFile = Path.of("target/move-order.examples");

    @Option(names = "--add", description = "How many examples to add.")
    int wanted = 1_000_000;

    @Option(names = "--passes", description = "How often the fit goes over the examples.")
    int passes = 10;

    @Option(names = "--seed", description = "Give each run its own.")
    long seed = 1;

    @Option(names = "--output")
    Path output = Path.of("src/main/resources/book/move-order.weights");

    public static void main(String[] args) {
        System.exit(new CommandLine(new TrainMoveOrder()).execute(args));
    }

    @Override
    public Integer call() throws IOException {
        Random random = new Random(seed);
        collect(new ExampleCollector(random));
        List<Example> examples = Example.readAll(examplesFile);
        Files.write(output, new WeightFitter().fit(examples, passes, random));
        System.out.printf("Fitted %s to %,d examples%n", output, examples.size());
        return 0;
    }

    private void collect(ExampleCollector collector) throws IOException {
        try (ProgressBar progress = new ProgressBar("Examples", wanted);
                DataOutputStream out = new DataOutputStream(
                        new BufferedOutputStream(Files.newOutputStream(examplesFile, CREATE, APPEND)))) {
            while (progress.getCurrent() < wanted) {
                for (Example example : collector.next()) {
                    example.write(out);
                    progress.step();
                }
            }
        }
    }
}
