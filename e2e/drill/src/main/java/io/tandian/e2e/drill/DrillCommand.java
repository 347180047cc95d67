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

    record Options(long seed, List<Fault> faults, Topology topology) {

        static Options parse(List<String> words) {
            long seed = ThreadLocalRandom.current().nextInt(1_000_000);
            List<Fault> faults = Fault.all();
            Topology topology = Topology.SINGLE;
            for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
                String word = rest.next();
                switch (word) {
                    case "--seed" -> seed = seed(rest.hasNext() ? rest.next() : "");
                    case "--short" -> faults = Fault.few();
                    case "--rolling" -> faults = Fault.rolling();
                    case "--replicated" -> topology = Topology.REPLICATED;
                    default -> throw new DrillException("drill does not take '" + word + "'");
                }
            }
            if (faults.equals(Fault.rolling()) && topology.replicas() == 1) {
                topology = new Topology(2, 0, false, false);
            }
            return new Options(seed, faults, topology);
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
            System.exit(passes(Options.parse(List.of(args))) ? 0 : 1);
        } catch (DrillException | StackException e) {
            System.err.println("tandian: " + e.getMessage());
            System.exit(2);
        }
    }

    private static boolean passes(Options options) {
        try (TestStack stack = TestStack.start(options.topology(), FEED, Part.values())) {
            System.out.println("Seed " + options.seed() + ". Logs are in "
                    + stack.logs(Part.GATEWAY).get(0).getParent());
            List<String> rows = new ArrayList<>();
            List<String> findings = new Drill(stack, options.seed(), row -> {
                        System.out.println(row);
                        rows.add(row);
                    })
                    .run(options.faults());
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
