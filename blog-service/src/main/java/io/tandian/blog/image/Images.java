package io.tandian.blog.image;

import io.tandian.blog.photo.Photo;
import io.tandian.blog.photo.Photos;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.ImagePath;
import io.tandian.platform.userdata.Erasable;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** An upload's life. Its row is written before its files and removed after them, so no file is ever forgotten. */
@Service
class Images implements Erasable {

    private static final Duration UNATTACHED_LIFE = Duration.ofDays(1);

    /** Files outlive their expiry by this long, so that a sweep cannot race a transaction that found them live. */
    private static final Duration SWEEP_MARGIN = Duration.ofMinutes(5);

    private static final int SWEEP_BATCH = 200;

    private final ImageMapper mapper;
    private final ImageFiles files;
    private final Photos photos;
    private final UploadQuota quota;
    private final Clock clock;

    Images(ImageMapper mapper, ImageFiles files, Photos photos, UploadQuota quota, Clock clock) {
        this.mapper = mapper;
        this.files = files;
        this.photos = photos;
        this.quota = quota;
        this.clock = clock;
    }

    ImagePath upload(long userId, Photos.Input file, boolean keep) {
        // First, so that a user who is past the quota takes no decoder.
        quota.take(userId, 0);
        Photo photo = photos.normalize(file);
        quota.take(userId, photo.bytes().length);
        ImagePath path = ImagePath.create(userId, keep, photo.format().extension());
        long now = clock.millis();
        mapper.insert(path.servedPath(), now, now + UNATTACHED_LIFE.toMillis(), photos.sizeOf(photo));
        files.save(path.servedPath(), photo);
        if (keep) {
            mapper.neverExpire(path.servedPath());
        }
        return path;
    }

    @Transactional
    void delete(long userId, String name) {
        String path = ImagePath.parseOwn("name", name, userId).servedPath();
        if (!mapper.lockIfLive(path, clock.millis())) {
            throw new ApiException(ErrorCode.IMAGE_NOT_FOUND);
        }
        if (mapper.isAttached(path)) {
            throw new ApiException(ErrorCode.IMAGE_IN_USE);
        }
        mapper.expire(path);
    }

    /** Ends the user's uploads, and deletes the files of those that no report keeps. */
    @Override
    public boolean eraseSome(long userId) {
        String folder = ImagePath.folderOf(userId);
        int expired = mapper.expireUploads(folder, FEW);
        List<String> unused = mapper.findExpiredUploads(folder, clock.millis(), FEW);
        unused.forEach(this::remove);
        return expired == FEW || unused.size() == FEW;
    }

    /** After the posts, whose deletion may keep copies of their photos for the operator's retention time. */
    @Override
    public int getOrder() {
        return 1;
    }

    /** Safe on several replicas at once, because an expired image never comes back. */
    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void sweep() {
        List<String> expired;
        do {
            expired = mapper.findExpired(clock.millis() - SWEEP_MARGIN.toMillis(), SWEEP_BATCH);
            expired.forEach(this::remove);
        } while (expired.size() == SWEEP_BATCH);
    }

    private void remove(String path) {
        files.delete(path);
        mapper.delete(path);
    }
}
