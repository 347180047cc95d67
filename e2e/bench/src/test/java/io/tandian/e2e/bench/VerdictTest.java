package io.tandian.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerdictTest {

    @Test
    void dividesEachRoundByItselfAndJudgesTheMedian() {
        assertThat(verdict(run(1, turns(100, 480, 300), turns(100, 300, 150))))
                .isEqualTo(new Verdict("One post", "1.6× (1–2)", "1.5×", "met"));
        assertThat(verdict(run(1, turns(100, 110, 900), turns(100, 100, 100))).outcome())
                .isEqualTo("**not met**");
    }

    @Test
    void oneErrorFailsARowHoweverFast() {
        Run run = run(1, List.of(turn(9_000).withMoreErrors(1)), turns(100));

        assertThat(verdict(run).outcome()).isEqualTo("**not met**: errors");
        assertThat(run.errors()).isEqualTo(1);
    }

    @Test
    void aPeerThatFailsIsNoVictory() {
        assertThat(verdict(run(1, turns(100), turns(0))).outcome()).startsWith("not judged");
    }

    @Test
    void comparesALargeRunWithASavedOne(@TempDir Path folder) {
        Run small = run(1, turns(900, 1_000, 1_100), turns(1, 2, 3));
        new Results(folder, List.of()).publish(small);
        List<Run> baselines = Baselines.of(Options.parse(folder, List.of("--scale", "10"), Map.of()), folder);

        assertThat(baselines).containsExactly(small);
        assertThat(Verdict.of(run(10, turns(650, 690, 800), List.of()), baselines))
                .extracting(Verdict::measured, Verdict::outcome)
                .containsExactly(tuple("69% (65–80)", "**not met**"));
    }

    @Test
    void reportsARowThatThePeerLacksBesideOneThatItHas() {
        Run run = new Run(
                "mixed",
                1,
                false,
                "follows generated, shops generated",
                List.of(),
                Map.of(),
                List.of(
                        new Measured(Row.POST, turns(200), turns(100), List.of()),
                        new Measured(Row.TRENDING, turns(300), List.of(), List.of())),
                Map.of("gateway", 300.0),
                Map.of("app", 200.0));

        assertThat(new Report(run, List.of()).markdown())
                .contains("| **Tandian** | 0.50 | 0.50 |", "| **peer** | 0.50 |  |");
        assertThat(Chart.of(run)).contains(Row.POST.title).doesNotContain(Row.TRENDING.title);
    }

    @Test
    void aSpreadOfAnEvenCountTakesTheMiddleTwo() {
        assertThat(Spread.of(DoubleStream.of(12_345.6, 0.12345, 4, 2)).describe(" ms"))
                .isEqualTo("3 ms (0.123–12,346)");
    }

    private static Verdict verdict(Run run) {
        return Verdict.of(run, List.of()).get(0);
    }

    private static Run run(int scale, List<Turn> tandian, List<Turn> peer) {
        return new Run(
                "scale-" + scale,
                scale,
                false,
                "follows generated, shops generated",
                List.of(),
                Map.of("gateway", "-Xmx256m"),
                List.of(new Measured(Row.POST, tandian, peer, List.of())),
                Map.of("gateway", 300.0),
                Map.of());
    }

    private static List<Turn> turns(double... rates) {
        return DoubleStream.of(rates).mapToObj(VerdictTest::turn).toList();
    }

    private static Turn turn(double rate) {
        return new Turn(rate, 1, 2, 0, Map.of("gateway", 0.5));
    }
}
