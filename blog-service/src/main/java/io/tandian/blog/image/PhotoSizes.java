package io.tandian.blog.image;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import io.tandian.blog.photo.Size;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.Post;
import io.tandian.common.blog.PostPhoto;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.redis.IndexGuard;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private static final int BATCH = 200;

    private final PhotoSizeMapper mapper;
    private final ImageFiles files;
    private final IndexGuard guard;
    private final TransactionTemplate transaction;

    PhotoSizes(PhotoSizeMapper mapper, ImageFiles files, IndexGuard guard, TransactionTemplate transaction) {
        this.mapper = mapper;
        this.files = files;
        this.guard = guard;
        this.transaction = transaction;
    }

    /** Looks all the paths up together. The result adds its size to a photo whose size is known. */
    public UnaryOperator<PostPhoto> lookUp(List<String> paths) {
        List<String> stored =
                paths.stream().filter(path -> path.startsWith("/imgs/blogs/")).toList();
        Map<String, PostPhoto> measured = stored.isEmpty()
                ? Map.of()
                : mapper.findMeasured(stored).stream().collect(toMap(PostPhoto::path, identity()));
        return photo -> measured.getOrDefault(photo.path(), photo);
    }

    /** Safe on several replicas at once, because each stores the same result. */
    @Scheduled(fixedDelay = 10, timeUnit = TimeUnit.SECONDS)
    void measureTheRest() {
        try {
            List<String> paths;
            do {
                paths = mapper.findUnmeasured(BATCH);
                paths.forEach(path -> store(path, measure(path)));
            } while (paths.size() == BATCH);
        } catch (RuntimeException e) {
            failures.warn(e, "Measuring photos is put off");
        }
    }

    private Optional<Size> measure(String path) {
        try {
            return Optional.of(files.size(path).orElseThrow(() -> new ApiException(ErrorCode.IMAGE_NOT_FOUND)));
        } catch (ApiException missingOrDamaged) {
            failures.warn(missingOrDamaged, "{} is shown without a size", path);
            return Optional.empty();
        }
    }

    /** The update locks the image's row, so no post starts to use it between the query for its posts and the commit. */
    private void store(String path, Optional<Size> size) {
        transaction.executeWithoutResult(status -> {
            mapper.setSize(
                    path,
                    size.map(Size::width).orElse(0),
                    size.map(Size::height).orElse(0));
            guard.changing(mapper.findPostIds(path).stream().map(Post.KEY::name).toArray(String[]::new));
        });
    }
}
