package io.tandian.feed.ranking;

import static java.util.Objects.requireNonNull;

import io.tandian.feed.pool.Author;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Fills a list place by place, so that no author or shop takes it over. */
final class Variety {

    private static final int WINDOW = 10;
    private static final int PER_AUTHOR_IN_WINDOW = 4;

    /** Of the first places, each tenth goes to a post that nobody has seen. */
    private static final int PLACES_WITH_UNSEEN = 50;

    /** What the k-th further post of one author or shop loses: it counts for 0.25 + 0.75 × 0.5^k of its worth. */
    private static final double[] REPEAT_PENALTY = IntStream.range(0, 8)
            .mapToDouble(k -> Math.log(0.25 + 0.75 * Math.pow(0.5, k)))
            .toArray();

    /** One author's posts that have no place yet, best first. */
    private static final class Waiting {
        final PriorityQueue<Scored> posts = new PriorityQueue<>(2, Scored.BEST_FIRST);
        int placed;
    }

    /** An author's best post, with its penalties as they were when it joined the queue. */
    private record Offer(Waiting author, Scored penalized) {}

    private final Map<Author, Waiting> authors = new HashMap<>();
    private final Map<Long, Integer> placedByShop = new HashMap<>();
    private final PriorityQueue<Offer> offers =
            new PriorityQueue<>(Comparator.comparing(Offer::penalized, Scored.BEST_FIRST));
    private final List<Scored> placed = new ArrayList<>();

    private Variety(List<Scored> candidates) {
        candidates.forEach(each -> authors.computeIfAbsent(each.post().author(), author -> new Waiting())
                .posts
                .add(each));
        authors.values().forEach(author -> offers.add(offerOf(author)));
    }

    /** The first places of the list. They do not depend on how many are asked for. */
    static List<Pick> arrange(List<Scored> candidates, int places, Predicate<Scored> isUnseen) {
        Variety list = new Variety(candidates);
        List<Scored> unseen = candidates.stream()
                .filter(isUnseen)
                .sorted(Comparator.comparingInt(each -> each.post().newerPosts()))
                .toList();
        for (int place = 1; place <= Math.min(places, candidates.size()); place++) {
            boolean forUnseen = place % WINDOW == 0 && place <= PLACES_WITH_UNSEEN;
            if (!forUnseen || !list.placeFirstOf(unseen)) {
                list.placeBest();
            }
        }
        return list.placed.stream()
                .map(each -> new Pick(each.post().id(), each.why()))
                .toList();
    }

    private boolean placeFirstOf(List<Scored> unseen) {
        for (Scored each : unseen) {
            Waiting author = requireNonNull(authors.get(each.post().author()));
            if (hasRoomFor(each) && author.posts.remove(each)) {
                place(author, each);
                return true;
            }
        }
        return false;
    }

    /** An author who has had their share of the window waits, unless nobody else is left. */
    private void placeBest() {
        List<Offer> passedOver = new ArrayList<>();
        Offer best = nextOffer();
        while (best != null && !hasRoomFor(best.penalized())) {
            passedOver.add(best);
            best = nextOffer();
        }
        Waiting author = (best == null ? passedOver.remove(0) : best).author();
        place(author, author.posts.remove());
        offers.addAll(passedOver);
        if (!author.posts.isEmpty()) {
            offers.add(offerOf(author));
        }
    }

    /** Penalties only grow, so it is enough to bring the one at the head up to date. */
    private @Nullable Offer nextOffer() {
        for (Offer offer = offers.poll(); offer != null; offer = offers.poll()) {
            if (offer.author().posts.isEmpty()) {
                continue;
            }
            Offer current = offerOf(offer.author());
            if (current.equals(offer)) {
                return offer;
            }
            offers.add(current);
        }
        return null;
    }

    private Offer offerOf(Waiting author) {
        Scored best = author.posts.element();
        return new Offer(
                author,
                best.plus(penalty(author.placed)
                        + penalty(placedByShop.getOrDefault(best.post().shopId(), 0))));
    }

    private boolean hasRoomFor(Scored next) {
        int recent = 0;
        for (Scored each : Affinities.last(placed, WINDOW - 1)) {
            recent += each.post().authorId() == next.post().authorId() ? 1 : 0;
        }
        return recent < PER_AUTHOR_IN_WINDOW;
    }

    private void place(Waiting author, Scored next) {
        placed.add(next);
        author.placed++;
        if (next.post().shopId() != 0) {
            placedByShop.merge(next.post().shopId(), 1, Integer::sum);
        }
    }

    private static double penalty(int earlier) {
        return REPEAT_PENALTY[Math.min(earlier, REPEAT_PENALTY.length - 1)];
    }
}
