package io.tandian.e2e.drill;

import static java.util.Objects.requireNonNull;

import io.tandian.deploy.local.TestStack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs faults one after another, each under load, and then audits everything. */
public final class Drill {
    private static final Duration STEADY = Duration.ofSeconds(2);
    private static final Duration WARM_UP = Duration.ofSeconds(6);

    /** Longer than the broker waits before its sixth attempt to deliver an event. */
    private static final Duration LIMIT = Duration.ofMinutes(3);

    private static final String ROW = "%-36s %8s %7s %8s %9s %9s";

    private final TestStack stack;
    private final Consumer<String> report;
    private final Random order;
    private final Ledger ledger = new Ledger();
    private final List<String> findings = new CopyOnWriteArrayList<>();
    private final Api api;
    private final Load load;
    private final Probe probe;
    private final Audit audit;

    /** The seed fixes the order of the faults and each client's choices, but not how their requests interleave. */
    public Drill(TestStack stack, long seed, Consumer<String> report) {
        this.stack = stack;
        this.report = report;
        this.order = new Random(seed);
        this.api = new Api(stack.gateway());
        this.load = new Load(api, ledger, new SplittableRandom(seed), findings::add);
        this.probe = new Probe(api);
        this.audit = new Audit(stack, ledger);
    }

    /** Returns everything that was lost or wrong. */
    public List<String> run(List<Fault> faults) {
        Wait.require("the stack to work", LIMIT, probe::passes);
        for (int i = 0; i < Steps.REGULARS; i++) {
            Member regular = newMember();
            ledger.members.add(regular);
            addWitnessOf(regular);
        }
        long acknowledged = load.during(() -> Wait.pause(WARM_UP)).acknowledged();

        findings.addAll(settled(() -> audit.feeds(ledger.witnesses)));

        List<Fault> shuffled = new ArrayList<>(faults);
        Collections.shuffle(shuffled, order);
        report.accept(ROW.formatted("Fault", "Requests", "Failed", "Slowest", "Working", "Exact"));
        for (Fault fault : shuffled) {
            acknowledged += endure(fault).acknowledged();
        }

        findings.addAll(settled(audit::everything));
        report.accept("%,d acknowledged writes. Checked %s, and every feed and list of notices."
                .formatted(acknowledged, ledger.summary()));
        return List.copyOf(findings);
    }

    private Member newMember() {
        var member = new Member(api);
        Wait.require("a new user", LIMIT, () -> member.join().isOk());
        return member;
    }

    private void addWitnessOf(Member author) {
        Member witness = newMember();
        Wait.require(
                "a follow",
                LIMIT,
                () -> witness.call("PUT /follow/" + author.id() + "/true").isOk());
        ledger.follows.put(new Ledger.Follow(witness, author), true);
        ledger.witnesses.add(witness);
    }

    private Traffic endure(Fault fault) {
        if (fault.renamesIndexes()) {
            // That would wipe out any stale index that earlier faults left.
            findings.addAll(settled(audit::everything));
        }
        var mendingSince = new AtomicLong();
        var working = new AtomicReference<>(Duration.ZERO);
        Bystander bystander =
                new Bystander(api, usersUntouchedBy(fault), finding -> findings.add(fault + ": " + finding));
        Traffic traffic;
        try (bystander) {
            traffic = load.during(() -> {
                Wait.pause(STEADY);
                fault.cause(stack);
                mendingSince.set(System.nanoTime());
                fault.mend(stack);
                Wait.require("a recovery from " + fault, LIMIT, probe::passes);
                working.set(Wait.since(mendingSince.get()));
                // Long enough for a process that has not found the new master to show.
                Wait.pause(fault instanceof Failover ? Failover.RECOVERY.plus(STEADY) : Duration.ZERO);
            });
        }
        if (fault instanceof Failover) {
            Duration recovery = Collections.max(
                    List.of(requireNonNull(working.get()), traffic.unavailableAfter(mendingSince.get())));
            working.set(recovery);
            if (recovery.compareTo(Failover.RECOVERY) > 0) {
                findings.add(
                        fault + ": not everything worked until %s after the promotion".formatted(seconds(recovery)));
            }
        }
        List<Member> watched = Stream.concat(ledger.members.stream().limit(Steps.REGULARS), ledger.witnesses.stream())
                .toList();
        findings.addAll(settled(() -> audit.feeds(watched)));
        traffic.failures().stream()
                .filter(failure -> !fault.explains(failure))
                .forEach(failure -> findings.add(fault + ": " + failure));
        report.accept(ROW.formatted(
                fault,
                traffic.requests(),
                traffic.failures().size(),
                seconds(traffic.slowest()),
                seconds(requireNonNull(working.get())),
                seconds(Wait.since(mendingSince.get()))));
        if (fault instanceof Failover) {
            stack.failovers().restoreRedisStandbys();
        }
        return traffic;
    }

    private List<Long> usersUntouchedBy(Fault fault) {
        return fault instanceof Failover failover && failover.isOfOneShard()
                ? ledger.members.stream()
                        .map(Member::id)
                        .filter(id -> stack.failovers().redisShardOf("{" + id + "}") != failover.shard())
                        .toList()
                : List.of();
    }

    /** The differences that remain once events have had time to arrive, and lost logins to be made again. */
    private List<String> settled(Supplier<List<String>> check) {
        List<String> differences = new ArrayList<>(List.of("The audit got no answers"));
        Wait.until(LIMIT, () -> {
            ledger.members.parallelStream()
                    .forEach(member ->
                            Wait.require("a login", LIMIT, () -> member.join().isOk()));
            List<String> found = check.get();
            differences.clear();
            differences.addAll(found);
            return found.isEmpty();
        });
        return differences;
    }

    private static String seconds(Duration duration) {
        return "%.1f s".formatted(duration.toMillis() / 1000.0);
    }
}
