package io.tandian.blog.image;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.common.api.ApiException;
import io.tandian.common.blog.ImagePath;
import io.tandian.common.blog.Post;
import io.tandian.common.blog.PostPhoto;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.redis.IndexGuard;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The sizes of stored photos. An upload is measured as it arrives. A photo that came another way, from the course
 * importer or from a release that kept no sizes, is measured in the background.
 */
@Service
public class PhotoSizes {

    private static final FailureLog failures = new FailureLog(PhotoSizes.class);
    private static final int BATCH = 100;
    private static final Duration RETRY_AFTER = Duration.ofMinutes(10);

    private final PhotoSizeMapper mapper;
    private final ImageFiles files;
    private final IndexGuard guard;
    private final TransactionTemplate transaction;
    private final Clock clock;

    PhotoSizes(
            PhotoSizeMapper mapper, ImageFiles files, IndexGuard guard, TransactionTemplate transaction, Clock clock) {
        this.mapper = mapper;
        this.files = files;
        this.guard = guard;
        this.transaction = transaction;
        this.clock = clock;
    }

    /** Looks all the paths up together. The result adds its size to a photo whose size is known. */
    public UnaryOperator<PostPhoto> lookUp(List<String> paths) {
        List<String> stored = paths.stream().filter(ImagePath::isStored).toList();
        Map<String, PostPhoto> measured = stored.isEmpty()
                ? Map.of()
                : mapper.findMeasured(stored).stream().collect(toMap(PostPhoto::path, identity()));
        return photo -> measured.getOrDefault(photo.path(), photo);
    }

    /** Measures one batch. It is safe on several replicas at once, because each stores the same result. */
    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void measureNext() {
        try {
            mapper.findUnmeasured(clock.millis(), BATCH).forEach(this::measure);
        } catch (RuntimeException e) {
            failures.warn(e, "Measuring photos is put off");
        }
    }

    /** A file that is missing may yet be restored, and a store that is down may come back, so those are tried again. */
    private void measure(String path) {
        mapper.postpone(path, clock.millis() + RETRY_AFTER.toMillis());
        try {
            files.size(path).ifPresent(size -> store(path, size.width(), size.height()));
        } catch (ApiException damaged) {
            failures.warn(damaged, "{} is shown without a size", path);
            if (damaged.code().status() < 500) {
                store(path, 0, 0);
            }
        }
    }

    /** The update locks the image's row, so no post starts to use it between the query for its posts and the commit. */
    private void store(String path, int width, int height) {
        transaction.executeWithoutResult(status -> {
            mapper.setSize(path, width, height);
            guard.changing(mapper.findPostIds(path).stream().map(Post.KEY::name).toArray(String[]::new));
        });
    }
}
