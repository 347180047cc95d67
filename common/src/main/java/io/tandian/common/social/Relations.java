package io.tandian.common.social;

import java.util.Set;

/** Of some users, those whom a reader follows and those who follow the reader. */
public record Relations(Set<Long> followees, Set<Long> followers) {

    public static final Relations NONE = new Relations(Set.of(), Set.of());
}
