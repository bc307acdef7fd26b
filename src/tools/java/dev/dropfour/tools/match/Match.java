package dev.dropfour.tools.match;

import dev.dropfour.engine.computer.Computer;
import dev.dropfour.engine.computer.Skill;
import dev.dropfour.engine.solver.Book;
import dev.dropfour.engine.solver.IdleCores;
import dev.dropfour.engine.solver.Solver;
import dev.dropfour.engine.solver.Table;
import dev.dropfour.rules.Position;
import java.util.List;
import java.util.stream.IntStream;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "Match",
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        description =
                "Plays seeded games between two players: easy, medium, hard, perfect, or a strength from 1 to 100.")
public final class Match implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", description = "The player that moves first.")
    Skill first;

    @Parameters(index = "1", description = "The player that moves second.")
    Skill second;

    @Option(names = "--games", description = "How many games to play.")
    int games = 1000;

    @Option(names = "--seed", description = "The first game's seed. Each game after it takes the next.")
    int seed = 1;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Match())
                .registerConverter(Skill.class, Skills::parse)
                .execute(args));
    }

    @Override
    public void run() {
        if (games < 1) {
            throw new ParameterException(spec.commandLine(), "--games must be 1 or more, not " + games);
        }
        Computer computer = new Computer(new Solver(new Table(64), Book.load(), IdleCores.NONE));
        Matchup matchup = new Matchup(first, second);
        List<Position> played;
        try (ProgressBar bar = new ProgressBar("Games", games)) {
            played = IntStream.range(0, games)
                    .parallel()
                    .mapToObj(game -> {
                        Position end = matchup.play(computer, seed + game);
                        bar.step();
                        return end;
                    })
                    .toList();
        }
        System.out.println(new MatchReport(matchup, played).report());
    }
}
