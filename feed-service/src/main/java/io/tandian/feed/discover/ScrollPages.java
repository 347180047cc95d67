package io.tandian.feed.discover;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.Dismissal;
import io.tandian.common.blog.PostQuery;
import io.tandian.common.visibility.Reader;
import io.tandian.feed.client.Posts;
import io.tandian.feed.ranking.Pick;
import io.tandian.feed.ranking.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Walks a scroll, and fills a page with those of its posts that the reader may see and still wants. */
@Component
class ScrollPages {

    private static final int MAX_BATCH = 200;

    private final Posts posts;

    ScrollPages(Posts posts) {
        this.posts = posts;
    }

    RankedPage page(Reader reader, List<Dismissal> dismissals, Scroll scroll, int size) {
        Set<Long> dismissedIds = dismissals.stream().map(Dismissal::postId).collect(toSet());
        List<Pick> picks = scroll.picks();
        List<RankedBlog> page = new ArrayList<>();
        ScrollCursor start = scroll.cursor();
        boolean dropsLiked = start.kind() == ScrollCursor.Kind.PERSONAL;
        int place = start.place();
        for (int batch = size; page.size() < size && place < picks.size(); batch = Math.min(batch * 4, MAX_BATCH)) {
            int end = Math.min(place + batch, picks.size());
            Map<Long, BlogView> visible = visible(reader, picks.subList(place, end));
            for (; page.size() < size && place < end; place++) {
                Pick pick = picks.get(place);
                BlogView post = visible.get(pick.postId());
                if (post != null
                        && !dismissedIds.contains(post.id())
                        && !(dropsLiked && post.isLike() && pick.why() != Reason.FEATURED)) {
                    page.add(new RankedBlog(post, pick.why()));
                }
            }
        }
        return new RankedPage(
                page,
                place < picks.size() ? start.at(place).text() : null,
                start.top().text());
    }

    private Map<Long, BlogView> visible(Reader reader, List<Pick> picks) {
        return posts
                .read(PostQuery.ofChosen(
                        reader, picks.stream().map(Pick::postId).toList()))
                .visible()
                .stream()
                .collect(toMap(BlogView::id, identity()));
    }
}
