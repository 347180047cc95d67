package io.tandian.blog.image;

import java.util.Optional;

/** Files by key. A file is there whole or not at all, and is durable before {@link #put} returns. */
interface ImageStore {

    void put(String key, byte[] bytes);

    /** The caller closes it. */
    Optional<StoredFile> open(String key);

    /** Does nothing if there is no such file. */
    void delete(String key);
}
