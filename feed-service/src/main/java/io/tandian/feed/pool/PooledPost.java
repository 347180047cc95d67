package io.tandian.feed.pool;

import cn.hutool.core.util.StrUtil;
import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A post with its likes, as of its pool's time. Only the pool changes it. */
public final class PooledPost {

    public static final Comparator<PooledPost> OLDEST_FIRST =
            Comparator.comparingLong(PooledPost::time).thenComparingLong(PooledPost::id);

    /** A new post starts as if it had this many likes. */
    private static final double START = 2;

    private final Author author;
    private final FadingCount freshness;
    private final FadingCount fadedLikes = new FadingCount();
    private final List<Like> likes = new ArrayList<>(0);
    private PostSummary summary;
    private double trend;
    private int newerPosts;

    PooledPost(PostSummary summary, Author author, long now) {
        this.summary = summary;
        this.author = author;
        freshness = FadingCount.ofOne(now - summary.time());
    }

    public long id() {
        return summary.id();
    }

    public long time() {
        return summary.time();
    }

    public long authorId() {
        return summary.authorId();
    }

    /** 0 for none. */
    public long shopId() {
        return summary.shopId();
    }

    /** 0 for none. */
    public long typeId() {
        return summary.typeId();
    }

    /** The key of its shop's city, or empty. */
    public String city() {
        return StrUtil.nullToEmpty(summary.city());
    }

    public Author author() {
        return author;
    }

    /** Oldest first. */
    public List<Like> likes() {
        return likes;
    }

    public FadingCount fadedLikes() {
        return fadedLikes;
    }

    /** What is left of its publication. */
    public FadingCount freshness() {
        return freshness;
    }

    /** Likes that fade with time, plus a start for a new post. */
    public double trend() {
        return trend;
    }

    /** How many posts of the pool are newer. Unlike its age, this does not depend on the community's pace. */
    public int newerPosts() {
        return newerPosts;
    }

    void edit(PostSummary edited) {
        summary = edited;
    }

    /** The later version with this one's type and city, unless it is about another shop. */
    PostSummary lendShopTo(PostSummary later) {
        return later.shopId() == shopId()
                ? new PostSummary(id(), authorId(), shopId(), typeId(), summary.city(), later.time(), later.deleted())
                : later;
    }

    void fade(FadingCount left) {
        freshness.fade(left);
        fadedLikes.fade(left);
    }

    void add(Like like, long now) {
        int place = likes.size();
        while (place > 0 && likes.get(place - 1).time() > like.time()) {
            place--;
        }
        likes.add(place, like);
        count(like, 1, now);
    }

    void remove(Like like, long now) {
        likes.remove(like);
        count(like, -1, now);
    }

    void settle(int newer) {
        newerPosts = newer;
        trend = START * freshness.blended() + (likes.isEmpty() ? 0 : fadedLikes.blended());
    }

    private void count(Like like, int change, long now) {
        FadingCount weight = FadingCount.ofOne(now - like.time());
        fadedLikes.add(weight, change);
        author.fadedLikes.add(weight, change);
        author.likes += change;
    }
}
