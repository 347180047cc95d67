package io.tandian.e2e.bench;

import java.util.stream.IntStream;

/** Who follows whom, among the users from 1 to {@link #users}. */
interface Graph {

    int users();

    /** Ascending and distinct, and never the user. */
    IntStream followees(int user);
}
