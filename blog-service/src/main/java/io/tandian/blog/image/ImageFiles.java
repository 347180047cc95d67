package io.tandian.blog.image;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.tandian.blog.photo.Photo;
import io.tandian.blog.photo.Photos;
import io.tandian.blog.photo.Size;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.load.Share;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** An image's files, by the path at which it is served, which must be one from MySQL: the photo itself, and a thumbnail for each width that has been asked for. */
@Component
class ImageFiles {

    private static final FailureLog failures = new FailureLog(ImageFiles.class);
    private static final List<Integer> WIDTHS = List.of(100, 200, 400, 800);

    /** Whoever has a place may hold a whole file in the heap. */
    private final Share drawing = new Share("drawing", 2, 64);

    private final ImageStore store;
    private final Photos photos;

    /** Requests that miss the same file together wait for one of them to make it. */
    private final LoadingCache<String, Share> making =
            Caffeine.newBuilder().weakValues().build(key -> new Share("drawing one image", 1, 64));

    ImageFiles(ImageStore store, Photos photos) {
        this.store = store;
        this.photos = photos;
    }

    void save(String path, Photo photo) {
        store.put(key(path), photo.bytes());
    }

    StoredFile original(String path) {
        return openOrDraw(key(path), () -> redrawImported(path));
    }

    /** Without libvips, the original stands in for one that is missing. */
    StoredFile thumbnail(String path, int width) {
        if (!WIDTHS.contains(width)) {
            throw new ApiException(ErrorCode.IMAGE_WIDTH_INVALID, WIDTHS);
        }
        return canDraw()
                ? openOrDraw(key(path, width), () -> photos.thumbnail(wholeOriginal(path), width))
                : store.open(key(path, width)).orElseGet(() -> original(path));
    }

    boolean canDraw() {
        return photos.canDraw();
    }

    /** Nothing if there is no such file. An imported photo is measured without being redrawn. */
    Optional<Size> size(String path) {
        return store.open(key(path))
                .map(stored -> photos.sizeOf(Photo.ofStored(stored.readAll())))
                .or(() -> store.open(importedKey(path))
                        .map(StoredFile::readAll)
                        .map(bytes -> photos.sizeOnceNormalized(file -> Files.write(file, bytes))));
    }

    void delete(String path) {
        WIDTHS.forEach(width -> store.delete(key(path, width)));
        store.delete(key(path));
        store.delete(importedKey(path));
    }

    private Photo wholeOriginal(String path) {
        return store.open(key(path))
                .map(StoredFile::readAll)
                .map(Photo::ofStored)
                .orElseGet(() -> {
                    Photo redrawn = redrawImported(path);
                    tryToKeep(key(path), redrawn);
                    return redrawn;
                });
    }

    private Photo redrawImported(String path) {
        byte[] imported = store.open(importedKey(path))
                .orElseThrow(() -> new ApiException(ErrorCode.IMAGE_NOT_FOUND))
                .readAll();
        return photos.normalize(file -> Files.write(file, imported));
    }

    private StoredFile openOrDraw(String key, Supplier<Photo> draw) {
        return store.open(key)
                .orElseGet(() -> making.get(key)
                        .run(() -> store.open(key)
                                .orElseGet(() -> drawing.run(() -> {
                                    Photo drawn = draw.get();
                                    // From the store if possible, so that a slow client does not keep the whole file in
                                    // the heap.
                                    return (tryToKeep(key, drawn) ? store.open(key) : Optional.<StoredFile>empty())
                                            .orElseGet(() -> StoredFile.of(drawn.bytes()));
                                }))));
    }

    /** What was drawn can be drawn again, so it is served even if the store is full or takes no writes. */
    private boolean tryToKeep(String key, Photo drawn) {
        try {
            store.put(key, drawn.bytes());
            return true;
        } catch (UncheckedIOException e) {
            failures.warn(e, "An image was drawn, but could not be stored");
            return false;
        }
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
