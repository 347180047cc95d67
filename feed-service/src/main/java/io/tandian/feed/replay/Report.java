package io.tandian.feed.replay;

import io.tandian.feed.learning.Quality;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The result of a replay, which is also its JSON. */
record Report(int tested, Quality forYou, Quality trending, Quality newest, Quality hot) {

    static Report of(List<Replay.Trial> trials) {
        return new Report(
                trials.size(),
                mean(trials, Replay.Trial::forYou),
                mean(trials, Replay.Trial::trending),
                mean(trials, Replay.Trial::newest),
                mean(trials, Replay.Trial::hot));
    }

    String table() {
        return String.join(
                "\n",
                "%-12s %9s %8s".formatted(tested + " likes", "Recall@10", "NDCG@10"),
                row("For you", forYou),
                row("Trending", trending),
                row("Newest", newest),
                row("Most liked", hot));
    }

    private static String row(String name, Quality quality) {
        return String.format(Locale.ROOT, "%-12s %9.3f %8.3f", name, quality.recall10(), quality.ndcg10());
    }

    private static Quality mean(List<Replay.Trial> trials, Function<Replay.Trial, List<Long>> list) {
        return Quality.mean(trials.stream()
                .map(trial -> Quality.of(list.apply(trial), trial.like().postId()))
                .toList());
    }
}
