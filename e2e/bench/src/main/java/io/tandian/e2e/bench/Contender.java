package io.tandian.e2e.bench;

import java.util.stream.IntStream;

/** A system under load. */
interface Contender {

    String name();

    Api api();

    Processes processes();

    /** Makes {@link DataSet#token} work for these users. */
    void logIn(IntStream users);
}
