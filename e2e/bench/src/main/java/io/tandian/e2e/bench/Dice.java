package io.tandian.e2e.bench;

import java.util.SplittableRandom;

/** A generator for each thing and id, so that any row can be made again by itself and none has to be kept. */
enum Dice {
    FOLLOWS,
    AUTHOR,
    TEXT,
    WORD,
    LIKERS,
    PLACE,
    SHOP,
    REQUESTS;

    SplittableRandom of(long id) {
        return new SplittableRandom(((long) name().hashCode() << 32) + id);
    }
}
