package io.tandian.deploy.course;

import java.util.Arrays;

/** The ids of the rows that were imported, at eight bytes each. They are added in rising order. */
final class Ids {

    private long[] ids = new long[1_024];
    private int size;

    void add(long id) {
        if (size == ids.length) {
            ids = Arrays.copyOf(ids, 2 * size);
        }
        ids[size++] = id;
    }

    boolean contains(long id) {
        return Arrays.binarySearch(ids, 0, size, id) >= 0;
    }
}
