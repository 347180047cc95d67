package io.tandian.feed.replay;

import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import io.tandian.common.social.Follow;
import io.tandian.feed.learning.History;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Made-up communities in which every user likes a recent post of their own topic, whoever wrote it. */
final class Histories {

    private static final int TOPICS = 4;

    private Histories() {}

    static History generate(long seed, int hours) {
        Random random = new Random(seed);
        List<PostSummary> posts = new ArrayList<>();
        List<Like> likes = new ArrayList<>();
        List<Follow> follows = new ArrayList<>();
        for (int hour = 0; hour < hours; hour++) {
            long time = 1_700_000_000_000L + Duration.ofHours(hour).toMillis();
            posts.add(new PostSummary(hour + 1, 1 + random.nextInt(25), 0, 1 + hour % TOPICS, time, false));
            int user = 100 + random.nextInt(40);
            int liked = hour - Math.floorMod(hour - user, TOPICS) - TOPICS * random.nextInt(2);
            if (liked >= 0) {
                likes.add(new Like(user, liked + 1, time + 1_000));
            }
            follows.add(new Follow(100 + random.nextInt(40), 1 + random.nextInt(25), time + 1_000));
        }
        return new History(posts, likes, follows);
    }
}
