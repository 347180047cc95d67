package io.tandian.blog.image;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.tandian.blog.photo.Photo;
import io.tandian.blog.photo.PhotoFormat;
import io.tandian.blog.photo.Photos;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.blog.ImagePath;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** An image's files: the photo itself, and a thumbnail for each width that has been asked for. */
@Component
class ImageFiles {

    private static final List<Integer> WIDTHS = List.of(100, 200, 400, 800);

    private final ImageStore store;
    private final Photos photos;

    /** Requests that miss the same thumbnail together wait for one of them to make it. */
    private final LoadingCache<String, Lock> making =
            Caffeine.newBuilder().weakValues().build(key -> new ReentrantLock());

    ImageFiles(ImageStore store, Photos photos) {
        this.store = store;
        this.photos = photos;
    }

    void save(ImagePath path, Photo photo) {
        store.put(key(path), photo.bytes());
    }

    Photo original(ImagePath path) {
        return read(path, key(path)).orElseThrow(() -> new ApiException(ErrorCode.IMAGE_NOT_FOUND));
    }

    Photo thumbnail(ImagePath path, int width) {
        if (!WIDTHS.contains(width)) {
            throw new ApiException(ErrorCode.IMAGE_WIDTH_INVALID, WIDTHS);
        }
        String key = key(path, width);
        return read(path, key).orElseGet(() -> {
            Lock lock = making.get(key);
            lock.lock();
            try {
                return read(path, key).orElseGet(() -> make(path, width));
            } finally {
                lock.unlock();
            }
        });
    }

    void delete(ImagePath path) {
        WIDTHS.forEach(width -> store.delete(key(path, width)));
        store.delete(key(path));
    }

    private Photo make(ImagePath path, int width) {
        Photo thumbnail = photos.thumbnail(original(path), width);
        store.put(key(path, width), thumbnail.bytes());
        return thumbnail;
    }

    private Optional<Photo> read(ImagePath path, String key) {
        PhotoFormat format = PhotoFormat.ofExtension(requireNonNull(StringUtils.getFilenameExtension(path.fileName())));
        return store.get(key).map(bytes -> new Photo(format, bytes));
    }

    private static String key(ImagePath path) {
        return path.uploadPath().substring(1);
    }

    private static String key(ImagePath path, int width) {
        return "thumbnails/" + width + path.uploadPath();
    }
}
