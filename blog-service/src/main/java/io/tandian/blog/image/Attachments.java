package io.tandian.blog.image;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.ImagePath;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Which posts use which uploads. An upload that its last post lets go of stops being served, unless it is kept. */
@Service
public class Attachments {

    /** A change that has been checked, with its images locked until the transaction ends. */
    @FunctionalInterface
    public interface Change {
        void applyTo(long postId);
    }

    private final ImageMapper mapper;
    private final Clock clock;

    Attachments(ImageMapper mapper, Clock clock) {
        this.mapper = mapper;
        this.clock = clock;
    }

    /** Refuses a new image that is not a live upload of the author's. Those already on the post are not questioned. */
    @Transactional(propagation = Propagation.MANDATORY)
    public Change prepare(long authorId, List<String> before, List<String> after) {
        List<String> added = missingFrom(before, after);
        List<String> removed = missingFrom(after, before);
        added.forEach(path -> ImagePath.parseOwn("images", path, authorId));
        // Sorted, so that two posts with the same images cannot deadlock.
        for (String path :
                Stream.concat(added.stream(), removed.stream()).sorted().toList()) {
            if (!mapper.lockIfLive(path, clock.millis()) && added.contains(path)) {
                throw new ApiException(ErrorCode.IMAGE_PATH_INVALID, "images");
            }
        }
        return postId -> {
            added.forEach(path -> attach(postId, path));
            removed.forEach(path -> detach(postId, path));
        };
    }

    /** For images that a hidden post or profile, or a post that an admin deletes, lets go of. They stay out of sight for good, even if they are kept. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void hideRemoved(List<String> before, List<String> after) {
        missingFrom(after, before).forEach(mapper::hide);
    }

    private void attach(long postId, String path) {
        mapper.attach(postId, path);
        mapper.neverExpire(path);
    }

    private void detach(long postId, String path) {
        mapper.detach(postId, path);
        if (!mapper.isAttached(path)
                && ImagePath.parse(path).filter(ImagePath::isKept).isEmpty()) {
            mapper.expire(path);
        }
    }

    private static List<String> missingFrom(List<String> others, List<String> paths) {
        return paths.stream().filter(path -> !others.contains(path)).distinct().toList();
    }
}
