package io.tandian.feed.inbox;

import io.tandian.common.blog.Position;
import io.tandian.common.blog.TimelineQuery;
import io.tandian.feed.client.BlogClient;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The newest posts of each pulled author, for their followers to merge in. */
@Component
public class SentBoxes {

    /** Past this many, one query of MySQL costs less than a script for each. */
    private static final int MAX_MERGED = 500;

    private final Windows windows;
    private final PulledAuthors pulled;
    private final BlogClient blog;

    SentBoxes(Windows windows, PulledAuthors pulled, BlogClient blog) {
        this.windows = windows;
        this.pulled = pulled;
        this.blog = blog;
    }

    /** Delivers a post by pull. */
    public void add(long authorId, Position post) {
        pulled.join(authorId);
        if (windows.add(List.of(ref(authorId)), post) == 0) {
            build(authorId);
        }
    }

    public void remove(long authorId, Position post) {
        windows.remove(ref(authorId).name(), List.of(post));
    }

    /** A slice for each author. One missing box is rebuilt for next time, which bounds what a read can cost. */
    List<Slice> read(List<Long> authorIds, Position after, int limit) {
        if (authorIds.size() > MAX_MERGED) {
            return List.of(Slice.UNKNOWN);
        }
        var boxes = windows.read(authorIds.stream().map(SentBoxes::ref).toList(), after, limit);
        int missing = boxes.indexOf(Optional.<Windows.Contents>empty());
        if (missing >= 0) {
            build(authorIds.get(missing));
        }
        return boxes.stream()
                .map(box -> box.map(Windows.Contents::slice).orElse(Slice.UNKNOWN))
                .toList();
    }

    private void build(long authorId) {
        windows.build(
                ref(authorId), "", limit -> blog.timeline(new TimelineQuery(List.of(authorId), Position.START, limit)));
    }

    /** Its source is one author for ever, so there is only one version. */
    private static Windows.Ref ref(long authorId) {
        return new Windows.Ref("sent:{" + authorId + "}", 0);
    }
}
