package io.tandian.e2e.drill;

import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** One part of the stack goes away, and comes back. */
public record Outage(Part part, Kind kind) implements Fault {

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

    private static final Duration LENGTH = Duration.ofSeconds(6);
    private static final List<Part> SERVICES =
            List.of(Part.SOCIAL_SERVICE, Part.BLOG_SERVICE, Part.FEED_SERVICE, Part.GEO_SERVICE, Part.STATS_SERVICE);

    private static final List<Part> OTHERS =
            List.of(Part.GATEWAY, Part.MYSQL, Part.REDIS, Part.ROCKETMQ_BROKER, Part.ROCKETMQ_NAMESRV, Part.NACOS);

    /** No request waits for these. */
    private static final Set<Part> BEHIND_THE_SCENES = Set.of(Part.ROCKETMQ_BROKER, Part.ROCKETMQ_NAMESRV, Part.NACOS);

    static List<Fault> all() {
        return Stream.<Fault>concat(
                        Stream.concat(SERVICES.stream(), OTHERS.stream())
                                .flatMap(part ->
                                        Stream.of(new Outage(part, Kind.KILLED), new Outage(part, Kind.FROZEN))),
                        Stream.of(new Outage(Part.REDIS, Kind.EMPTIED), new Outage(Part.REDIS, Kind.ROLLED_BACK)))
                .toList();
    }

    /** Those that put stored data most at risk. */
    public static List<Fault> few() {
        return List.of(
                new Outage(Part.BLOG_SERVICE, Kind.KILLED),
                new Outage(Part.MYSQL, Kind.KILLED),
                new Outage(Part.REDIS, Kind.ROLLED_BACK));
    }

    static List<Fault> rolling() {
        return SERVICES.stream()
                .<Fault>map(part -> new Outage(part, Kind.RESTARTED_IN_TURN))
                .toList();
    }

    @Override
    public void cause(TestStack stack) {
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
                Wait.pause(LENGTH);
                stack.kill(part);
                stack.restoreSnapshot(part);
            }
            case RESTARTED_IN_TURN -> {}
        }
        Wait.pause(isOutage() ? LENGTH : Duration.ZERO);
    }

    @Override
    public void mend(TestStack stack) {
        switch (kind) {
            case FROZEN -> stack.thaw(part);
            case RESTARTED_IN_TURN -> stack.restartOneByOne(part);
            case KILLED, EMPTIED, ROLLED_BACK -> stack.resume(part);
        }
    }

    @Override
    public boolean explains(Answer failure) {
        if (!isOutage() || BEHIND_THE_SCENES.contains(part)) {
            return false;
        }
        return switch (failure.status()) {
            case 0 -> part == Part.GATEWAY;
            case 503 -> true;
            case 401 -> renamesIndexes();
            // The code may have been lost, or replaced by a request for one that was held up.
            case 400 -> failure.request().equals("POST /user/login");
            default -> false;
        };
    }

    @Override
    public boolean renamesIndexes() {
        return part == Part.REDIS && kind != Kind.FROZEN;
    }

    private boolean isOutage() {
        return kind != Kind.RESTARTED_IN_TURN;
    }

    @Override
    public String toString() {
        return (part.name().replace('_', '-') + " " + kind.name().replace('_', ' ')).toLowerCase(Locale.ROOT);
    }
}
