package io.tandian.platform.load;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * How many requests of a route may run at once in one process. Without it a route gets {@link #DEFAULT}. A route needs
 * more only if its requests wait for something other than MySQL, or if its costly part has a {@link Share} of its own.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Concurrency {

    /** Fewer than the pool has connections, so that no one route can hold them all. */
    int DEFAULT = 12;

    /** As many as one gateway sends of a route at once. */
    int WIDE = 48;

    int value();
}
