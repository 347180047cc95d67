package io.tandian.feed.learning;

import io.tandian.common.blog.Like;
import io.tandian.feed.ranking.Ranker;
import io.tandian.feed.ranking.Weights;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Learns from a bounded sample of the latest likes, and judges the result on later ones. The same history gives the same weights. */
public final class Trainer {

    public static final int MIN_LIKES = 100;

    private static final int MAX_LIKES = 3_000;
    private static final double HELD_OUT = 0.2;

    private Trainer() {}

    /** The likes that {@link #train} uses. Only their users' follows matter to it. */
    public static List<Like> sampleOf(History history) {
        List<Like> likes = history.firstLikesOfVisits();
        return likes.subList(Math.max(0, likes.size() - MAX_LIKES), likes.size());
    }

    /**
     * Nothing if there are too few likes to tell better weights from luck.
     *
     * @param pause is run between small steps, so that the caller can yield the processor
     */
    public static Optional<Training> train(History history, Weights inUse, Runnable pause) {
        List<Like> sample = sampleOf(history);
        if (sample.size() < MIN_LIKES) {
            return Optional.empty();
        }
        int split = (int) (sample.size() * (1 - HELD_OUT));
        Playback playback = new Playback(history);
        List<Example> examples = examplesOf(sample.subList(0, split), playback, pause);
        Weights weights = new SoftmaxRegression(examples, pause).fit();
        List<Quality> previous = new ArrayList<>();
        List<Quality> learned = new ArrayList<>();
        for (Like like : sample.subList(split, sample.size())) {
            pause.run();
            playback.advanceTo(like.time());
            previous.add(Quality.of(playback.forYou(like.userId(), inUse), like.postId()));
            learned.add(Quality.of(playback.forYou(like.userId(), weights), like.postId()));
        }
        return Optional.of(
                new Training(weights, examples.size(), learned.size(), Quality.mean(previous), Quality.mean(learned)));
    }

    /** A like of a post that was no candidate teaches the score nothing. */
    private static List<Example> examplesOf(List<Like> likes, Playback playback, Runnable pause) {
        Random random = new Random(0);
        List<Example> examples = new ArrayList<>();
        for (Like like : likes) {
            pause.run();
            playback.advanceTo(like.time());
            Map<Long, double[]> candidates = Ranker.features(playback.pool(), playback.profileOf(like.userId()));
            double[] liked = candidates.remove(like.postId());
            if (liked != null) {
                examples.add(new Example(liked, candidates.values(), random));
            }
        }
        return examples;
    }
}
