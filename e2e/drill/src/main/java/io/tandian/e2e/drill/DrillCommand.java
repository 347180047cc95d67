package io.tandian.e2e.drill;

import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.StackException;
import io.tandian.deploy.local.TestStack;
import io.tandian.deploy.local.Topology;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/** {@code ./tandian drill}, on a stack of its own. */
public final class DrillCommand {
    private static final int FINDINGS_SHOWN = 50;

    /** Small, so that a few dozen users reach chunks, pulled authors and the end of an inbox. */
    private static final Map<String, String> FEED =
            Map.of("TANDIAN_FEED_CHUNK_SIZE", "8", "TANDIAN_FEED_PULL_THRESHOLD", "25", "TANDIAN_FEED_INBOX_CAP", "60");

    /** Faults, and the stack that they need. */
    record Stage(Topology topology, List<Fault> faults) {}

    record Options(long seed, List<Stage> stages) {

        static Options parse(List<String> words) {
            long seed = ThreadLocalRandom.current().nextInt(1_000_000);
            List<Fault> faults = Outage.all();
            boolean failover = false;
            Topology topology = Topology.SINGLE;
            for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
                String word = rest.next();
                switch (word) {
                    case "--seed" -> seed = seed(rest.hasNext() ? rest.next() : "");
                    case "--short" -> faults = Outage.few();
                    case "--rolling" -> faults = Outage.rolling();
                    case "--failover" -> failover = true;
                    case "--replicated" -> topology = Topology.REPLICATED;
                    default -> throw new DrillException("drill does not take '" + word + "'");
                }
            }
            if (failover) {
                if (!faults.equals(Outage.all()) || !topology.equals(Topology.SINGLE)) {
                    throw new DrillException("--failover has faults and stacks of its own, and takes only --seed");
                }
                return new Options(
                        seed,
                        List.of(
                                new Stage(Topology.CLUSTER_WITH_STANDBYS, Failover.ofCluster()),
                                new Stage(Topology.HOSTED, Failover.behindOneAddress())));
            }
            if (faults.equals(Outage.rolling()) && topology.replicas() == 1) {
                topology = new Topology(2, 0, false, false);
            }
            return new Options(seed, List.of(new Stage(topology, faults)));
        }

        private static long seed(String word) {
            if (!word.matches("\\d{1,18}")) {
                throw new DrillException("--seed takes a whole number of up to 18 digits");
            }
            return Long.parseLong(word);
        }
    }

    private DrillCommand() {}

    public static void main(String[] args) {
        try {
            Options options = Options.parse(List.of(args));
            boolean passed = true;
            for (Stage stage : options.stages()) {
                passed &= passes(stage, options.seed());
            }
            System.exit(passed ? 0 : 1);
        } catch (DrillException | StackException e) {
            System.err.println("tandian: " + e.getMessage());
            System.exit(2);
        }
    }

    private static boolean passes(Stage stage, long seed) {
        try (TestStack stack = TestStack.start(stage.topology(), FEED, Part.values())) {
            System.out.println("Seed " + seed + ". Logs are in "
                    + stack.logs(Part.GATEWAY).get(0).getParent());
            List<String> rows = new ArrayList<>();
            List<String> findings = new Drill(stack, seed, row -> {
                        System.out.println(row);
                        rows.add(row);
                    })
                    .run(stage.faults());
            // Again in one piece, without the progress of the restarts in between.
            System.out.println(System.lineSeparator() + String.join(System.lineSeparator(), rows));
            findings.stream().limit(FINDINGS_SHOWN).forEach(System.out::println);
            System.out.println(
                    findings.isEmpty()
                            ? "Nothing was lost, and no feed was wrong."
                            : findings.size() + " things were wrong.");
            return findings.isEmpty();
        }
    }
}
