package io.tandian.e2e.bench;

import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows that wrk runs. */
final class LoadRounds {

    private static final int SWEEP_READERS = 2_000;
    private static final int SWEEP_SECONDS = 120;
    private static final int SWEEPS = 4;
    private static final Duration POOL_RELOAD = Duration.ofMinutes(2);
    private static final int WARM_UP_SLICE_SECONDS = 10;
    private static final double WARM_COMPILER_CORES = 0.1;

    private final Tandian tandian;
    private final @Nullable Peer peer;
    private final Traffic traffic;
    private final Wrk wrk;
    private int seed;

    LoadRounds(Tandian tandian, @Nullable Peer peer, Traffic traffic, Wrk wrk) {
        this.tandian = tandian;
        this.peer = peer;
        this.traffic = traffic;
        this.wrk = wrk;
    }

    List<Contender> contenders() {
        return peer == null ? List.of(tandian) : List.of(tandian, peer);
    }

    /** Tandian builds an inbox or a taste on its first read, whereas the peer's inboxes were written beforehand. */
    private void openFeeds(List<Row> rows) {
        if (!Collections.disjoint(rows, List.of(Row.FEED2, Row.FEED10, Row.MIX))) {
            open("the feeds", traffic.readers(), reader -> Request.feed(reader, 10));
        }
        if (rows.contains(Row.FORYOU) || rows.contains(Row.TRENDING)) {
            // The imported posts reach the ranking with its next reload.
            Wait.until(
                    POOL_RELOAD,
                    Duration.ofMillis(500),
                    () -> !tandian.api()
                            .send(Traffic.forYou(traffic.data().loner()))
                            .path("list")
                            .isEmpty());
            open("For you", traffic.rankedReaders(), Traffic::forYou);
        }
    }

    private void open(String what, List<Integer> readers, Function<Integer, Request> request) {
        Progress.say("Opening %s of %s readers".formatted(what, Spread.format(readers.size())));
        for (int first = 0; first < readers.size(); first += SWEEP_READERS) {
            sweep(readers.subList(first, Math.min(first + SWEEP_READERS, readers.size())), request);
        }
    }

    private List<Contender> contendersAt(Row row, List<Contender> all) {
        return row.hasPeer() ? all : List.of(tandian);
    }

    /** Every round runs all the rows, so that a row's spread covers the whole time. */
    List<Measured> measure(List<Row> rows, Plan plan) throws SQLException {
        List<Contender> contenders = new ArrayList<>(contenders());
        openFeeds(rows);
        if (plan.warmUp() > 0 && !rows.isEmpty()) {
            rows.forEach(row -> warmUp(row, plan));
            // Cached posts live half an hour or more, which a warm-up can outlast.
            if (plan.maxWarmUp() > plan.warmUp()) {
                openFeeds(rows);
            }
            contenders.forEach(contender -> contender.processes().awaitQuiet());
        }
        List<Measured> results = rows.stream().map(Measured::empty).toList();
        for (int round = 1; round <= plan.rounds(); round++) {
            for (Measured measured : results) {
                seed++;
                levelPosts(measured.row());
                for (Contender contender : contendersAt(measured.row(), contenders)) {
                    Turn turn = turn(contender, measured.row(), measured.row().connections(), plan.seconds(), true)
                            .withMoreErrors(spotCheck(contender, measured.row()));
                    Progress.say("Round %d, %s, %s: %s"
                            .formatted(round, measured.row().id(), contender.name(), turn.describe(measured.row())));
                    (contender instanceof Peer ? measured.peer() : measured.tandian()).add(turn);
                }
            }
            Collections.reverse(contenders);
        }
        return results;
    }

    /** Redis is empty afterwards, but for what the feed has rebuilt. */
    List<String> stress() {
        openFeeds(List.of(Row.FEED10));
        return new Stress(tandian, traffic, wrk).measure();
    }

    /** A command for a person to run against Tandian. */
    List<String> command(Row row, int seconds) {
        long post = row == Row.LIKES ? tandian.api().publish(traffic.data().loner()) : 0;
        return wrk.command(tandian.api().url(), save("by-hand-" + row.id(), row, post), row.connections(), seconds);
    }

    /** A cold service may time out on some, so it gets further tries. */
    private void sweep(List<Integer> readers, Function<Integer, Request> request) {
        Wrk.Load load = wrk.save("sweep", readers.stream().map(request), Row.FEED10.item, true);
        for (int sweep = 1; ; sweep++) {
            Wrk.Tally tally = wrk.run(tandian.api().url(), load, Wrk.WARMING_CONNECTIONS, SWEEP_SECONDS);
            if (tally.right() >= readers.size()) {
                return;
            }
            String trouble = "%d readers got no feed. %s".formatted(readers.size() - tally.right(), tally.firstError());
            if (sweep == SWEEPS) {
                throw new BenchException(trouble);
            }
            Progress.say("Trying again: " + trouble);
        }
    }

    private long spotCheck(Contender contender, Row row) {
        return Row.READS.contains(row)
                ? new SpotCheck(traffic.data(), row).wrongAnswers(contender, traffic.of(row, seed))
                : 0;
    }

    /** A peer whose compiler cannot be watched gets as long as Tandian took. */
    private void warmUp(Row row, Plan plan) {
        int least = plan.warmUp();
        for (Contender contender : contendersAt(row, contenders())) {
            int seconds = warmUp(contender, row, contender.processes().pids().isEmpty() ? least : plan.warmUp(), plan);
            Turn turn = turn(contender, row, row.connections(), plan.seconds(), false);
            Progress.say(
                    "Warm-up of %d s, %s, %s: %s".formatted(seconds, row.id(), contender.name(), turn.describe(row)));
            least = seconds;
        }
    }

    /** Returns the seconds that it took. Compiling takes several times as long on one machine as on another. */
    private int warmUp(Contender contender, Row row, int leastSeconds, Plan plan) {
        int slice = Math.min(plan.warmUp(), WARM_UP_SLICE_SECONDS);
        int seconds = 0;
        boolean compiling = true;
        while (seconds < leastSeconds || (compiling && seconds < plan.maxWarmUp())) {
            seed++;
            Duration before = contender.processes().compileTime();
            turn(contender, row, Wrk.WARMING_CONNECTIONS, slice, false);
            Duration compiled = contender.processes().compileTime().minus(before);
            compiling = compiled.toMillis() > WARM_COMPILER_CORES * slice * 1_000;
            seconds += slice;
        }
        return seconds;
    }

    /** The faster system publishes more in a turn, and would otherwise be the only one to carry those posts. */
    private void levelPosts(Row row) throws SQLException {
        if (row == Row.MIX && peer != null) {
            peer.growPostsTo(tandian.posts());
        }
    }

    private Turn turn(Contender contender, Row row, int connections, int seconds, boolean settle) {
        long post = row == Row.LIKES ? contender.api().publish(traffic.data().loner()) : 0;
        Wrk.Load load = save("turn", row, post);
        Processes processes = contender.processes();
        Map<String, Double> before = processes.cpuMillis();
        Wrk.Tally tally = wrk.run(contender.api().url(), load, connections, seconds);
        if (settle && !processes.awaitQuiet()) {
            Progress.say(
                    "%s is still busy %d s after its turn".formatted(contender.name(), Processes.MAX_WAIT.toSeconds()));
        }
        Map<String, Double> cpu = processes.cpuMillis();
        cpu.replaceAll((part, after) -> (after - before.getOrDefault(part, 0.0)) / Math.max(1, tally.right()));
        if (tally.errors() > 0) {
            Progress.say("First error from %s: %s".formatted(contender.name(), tally.firstError()));
        }
        long miscounted = row == Row.LIKES ? miscount(contender, post, tally.right()) : 0;
        double rate = (row == Row.FEED10 ? tally.items() : tally.right()) / tally.seconds();
        return new Turn(rate, tally.p50(), tally.p99(), tally.errors() + miscounted, cpu);
    }

    private Wrk.Load save(String name, Row row, long likedPost) {
        return wrk.save(
                name, row == Row.LIKES ? traffic.likes(likedPost) : traffic.of(row, seed), row.item, row == Row.LIKES);
    }

    private long miscount(Contender contender, long post, long acknowledged) {
        long counted = contender
                .api()
                .send(Request.post(traffic.data().loner(), post))
                .path("liked")
                .asLong(0);
        if (counted != acknowledged) {
            Progress.say("%s acknowledged %d likes and counts %d".formatted(contender.name(), acknowledged, counted));
        }
        return Math.abs(counted - acknowledged);
    }
}
