package io.tandian.blog.image;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.tandian.blog.photo.Photo;
import io.tandian.blog.photo.PhotoFormat;
import io.tandian.blog.photo.Photos;
import io.tandian.blog.photo.Size;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** An image's files, by the path at which it is served, which must be one from MySQL: the photo itself, and a thumbnail for each width that has been asked for. */
@Component
class ImageFiles {

    private static final List<Integer> WIDTHS = List.of(100, 200, 400, 800);

    private final ImageStore store;
    private final Photos photos;

    /** Requests that miss the same file together wait for one of them to make it. */
    private final LoadingCache<String, Lock> making =
            Caffeine.newBuilder().weakValues().build(key -> new ReentrantLock());

    ImageFiles(ImageStore store, Photos photos) {
        this.store = store;
        this.photos = photos;
    }

    void save(String path, Photo photo) {
        store.put(key(path), photo.bytes());
    }

    Photo original(String path) {
        return readOrMake(
                key(path),
                () -> redraw(
                        store.get(importedKey(path)).orElseThrow(() -> new ApiException(ErrorCode.IMAGE_NOT_FOUND))));
    }

    Photo thumbnail(String path, int width) {
        if (!WIDTHS.contains(width)) {
            throw new ApiException(ErrorCode.IMAGE_WIDTH_INVALID, WIDTHS);
        }
        return readOrMake(key(path, width), () -> photos.thumbnail(original(path), width));
    }

    /** Nothing if there is no such file. An imported photo is measured without being redrawn. */
    Optional<Size> size(String path) {
        return store.get(key(path)).or(() -> store.get(importedKey(path))).map(photos::sizeOf);
    }

    void delete(String path) {
        WIDTHS.forEach(width -> store.delete(key(path, width)));
        store.delete(key(path));
        store.delete(importedKey(path));
    }

    private Photo redraw(byte[] imported) {
        try {
            Path file = Files.createTempFile("imported-", null);
            try {
                return photos.normalize(Files.write(file, imported));
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Photo readOrMake(String key, Supplier<Photo> make) {
        return read(key).orElseGet(() -> {
            Lock lock = making.get(key);
            lock.lock();
            try {
                return read(key).orElseGet(() -> {
                    Photo made = make.get();
                    store.put(key, made.bytes());
                    return made;
                });
            } finally {
                lock.unlock();
            }
        });
    }

    private Optional<Photo> read(String key) {
        return store.get(key).map(bytes -> new Photo(PhotoFormat.ofStored(bytes), bytes));
    }

    /** A file as the course importer copied it. It is never served, only redrawn the first time that it is asked for. */
    private static String importedKey(String path) {
        return "imported/" + key(path);
    }

    private static String key(String path) {
        return path.substring("/imgs/".length());
    }

    private static String key(String path, int width) {
        return "thumbnails/" + width + "/" + key(path);
    }
}
