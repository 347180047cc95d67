package io.tandian.e2e.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rows in which one author publishes, one post at a time. An instance serves one pass over the rows. */
final class PublishRounds {

    private static final int POSTS_A_ROUND = 25;
    private static final int WARM_UP_POSTS = 100;
    private static final int MAX_WARM_UP_FANOUTS = 20;

    private final Tandian tandian;
    private final @Nullable Peer peer;
    private final DataSet data;
    private final Plan plan;
    private final List<Integer> crowd;

    /** The course app answers only when it has filled the inboxes, so its one slow request serves both rows. */
    private final List<PeerPost> peerPosts = new ArrayList<>();

    private record PeerPost(List<Double> times, long errors) {}

    PublishRounds(Tandian tandian, @Nullable Peer peer, DataSet data, Plan plan) {
        this.tandian = tandian;
        this.peer = peer;
        this.data = data;
        this.plan = plan;
        this.crowd = data.crowd().boxed().toList();
    }

    Measured acknowledgement() {
        Measured measured = Measured.empty(Row.PUBLISH);
        for (int i = 0; plan.warmUp() > 0 && i < WARM_UP_POSTS; i++) {
            time(tandian, data.loner(), new ArrayList<>());
        }
        for (int round = 0; round < plan.rounds(); round++) {
            List<Double> star = new ArrayList<>();
            List<Double> loner = new ArrayList<>();
            for (int i = 0; i < POSTS_A_ROUND; i++) {
                time(tandian, data.star(), star);
                time(tandian, data.loner(), loner);
            }
            measured.tandian().add(Turn.ofTimes(star, 1, POSTS_A_ROUND - star.size()));
            measured.yardstick().add(Turn.ofTimes(loner, 1, POSTS_A_ROUND - loner.size()));
            finishRound(measured, round, 1);
        }
        return measured;
    }

    /** Leaves feed-service in push mode. */
    Measured fanout() {
        Progress.say("Restarting feed-service in push mode");
        tandian.forcePush();
        Inboxes inboxes = tandian.inboxes(data.lastUser());
        for (int i = 0; i < Math.min(plan.warmUp(), MAX_WARM_UP_FANOUTS); i++) {
            Progress.say("Warm-up, fanout, Tandian: " + push(inboxes).describe(Row.FANOUT));
        }
        Measured measured = Measured.empty(Row.FANOUT);
        for (int round = 0; round < plan.rounds(); round++) {
            measured.tandian().add(push(inboxes));
            tandian.processes().awaitQuiet();
            double raw = tandian.rawZadd().time(crowd.size()).toNanos() / 1e6;
            measured.yardstick().add(Turn.ofTimes(List.of(raw), crowd.size(), 0));
            finishRound(measured, round, crowd.size());
        }
        return measured;
    }

    private Turn push(Inboxes inboxes) {
        long start = System.nanoTime();
        return time(tandian, data.star(), new ArrayList<>())
                .map(post -> inboxes.await(crowd, post))
                .map(arrival -> Turn.ofTimes(
                        List.of((arrival.time() - start) / 1e6), crowd.size() - arrival.missing(), arrival.missing()))
                .orElseGet(() -> Turn.ofTimes(List.of(), 0, 1));
    }

    private void finishRound(Measured measured, int round, int work) {
        Row row = measured.row();
        String heading = "Round %d, %s, ".formatted(round + 1, row.id());
        Progress.say(heading + "Tandian: " + measured.tandian().get(round).describe(row));
        if (peer == null) {
            return;
        }
        if (peerPosts.size() == round) {
            tandian.processes().awaitQuiet();
            List<Double> times = new ArrayList<>();
            Optional<Long> post = time(peer, data.star(), times);
            peerPosts.add(new PeerPost(
                    times,
                    post.isEmpty()
                            ? 1
                            : peer.inboxes().lacking(crowd, post.get()).size()));
        }
        Turn turn = Turn.ofTimes(
                peerPosts.get(round).times(), work, peerPosts.get(round).errors());
        measured.peer().add(turn);
        Progress.say(heading + "peer: " + turn.describe(row));
    }

    /** A post that fails adds no time. */
    private static Optional<Long> time(Contender contender, int author, List<Double> times) {
        long start = System.nanoTime();
        try {
            long post = contender.api().publish(author);
            times.add((System.nanoTime() - start) / 1e6);
            return Optional.of(post);
        } catch (BenchException e) {
            Progress.say("Error from " + contender.name() + ": " + e.getMessage());
            return Optional.empty();
        }
    }
}
