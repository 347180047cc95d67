package io.tandian.e2e.drill;

import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Something that goes wrong with one part of the stack, and how it is put right. */
public record Fault(Part part, Kind kind) {

    public enum Kind {
        /** SIGKILL, and a new start on the same data. */
        KILLED,
        /** SIGSTOP, and then SIGCONT. */
        FROZEN,
        /** SIGKILL, and a new start with no data. */
        EMPTIED,
        /** SIGKILL, and a new start from a snapshot that is older than many writes. */
        ROLLED_BACK,
        /** SIGTERM and a new start, one replica at a time. No request may fail. */
        RESTARTED_IN_TURN
    }

    private static final List<Part> SERVICES =
            List.of(Part.SOCIAL_SERVICE, Part.BLOG_SERVICE, Part.FEED_SERVICE, Part.GEO_SERVICE, Part.STATS_SERVICE);

    private static final List<Part> OTHERS =
            List.of(Part.GATEWAY, Part.MYSQL, Part.REDIS, Part.ROCKETMQ_BROKER, Part.ROCKETMQ_NAMESRV, Part.NACOS);

    /** No request waits for these. */
    private static final Set<Part> BEHIND_THE_SCENES = Set.of(Part.ROCKETMQ_BROKER, Part.ROCKETMQ_NAMESRV, Part.NACOS);

    static List<Fault> all() {
        return Stream.concat(
                        Stream.concat(SERVICES.stream(), OTHERS.stream())
                                .flatMap(part -> Stream.of(new Fault(part, Kind.KILLED), new Fault(part, Kind.FROZEN))),
                        Stream.of(new Fault(Part.REDIS, Kind.EMPTIED), new Fault(Part.REDIS, Kind.ROLLED_BACK)))
                .toList();
    }

    /** Those that put stored data most at risk. */
    public static List<Fault> few() {
        return List.of(
                new Fault(Part.BLOG_SERVICE, Kind.KILLED),
                new Fault(Part.MYSQL, Kind.KILLED),
                new Fault(Part.REDIS, Kind.ROLLED_BACK));
    }

    static List<Fault> rolling() {
        return SERVICES.stream()
                .map(part -> new Fault(part, Kind.RESTARTED_IN_TURN))
                .toList();
    }

    /** Takes the stack to where it is broken. {@code meanwhile} lets the load run for a while. */
    void cause(TestStack stack, Runnable meanwhile) {
        switch (kind) {
            case KILLED -> stack.kill(part);
            case FROZEN -> stack.freeze(part);
            case EMPTIED -> {
                stack.kill(part);
                stack.erase(part);
            }
            case ROLLED_BACK -> {
                stack.stop(part);
                stack.takeSnapshot(part);
                stack.resume(part);
                meanwhile.run();
                stack.kill(part);
                stack.restoreSnapshot(part);
            }
            case RESTARTED_IN_TURN -> {}
        }
    }

    void mend(TestStack stack) {
        switch (kind) {
            case FROZEN -> stack.thaw(part);
            case RESTARTED_IN_TURN -> stack.restartOneByOne(part);
            case KILLED, EMPTIED, ROLLED_BACK -> stack.resume(part);
        }
    }

    /** Whether this may make a request fail in that way. */
    boolean explains(Answer failure) {
        if (!isOutage() || BEHIND_THE_SCENES.contains(part)) {
            return false;
        }
        return switch (failure.status()) {
            case 0 -> part == Part.GATEWAY;
            case 503 -> true;
            case 401 -> restartsRedis();
            // The code may have been lost, or replaced by a request for one that was held up.
            case 400 -> failure.request().equals("POST /user/login");
            default -> false;
        };
    }

    boolean restartsRedis() {
        return part == Part.REDIS && kind != Kind.FROZEN;
    }

    boolean isOutage() {
        return kind != Kind.RESTARTED_IN_TURN;
    }

    @Override
    public String toString() {
        return (part.name().replace('_', '-') + " " + kind.name().replace('_', ' ')).toLowerCase(Locale.ROOT);
    }
}
