package io.tandian.e2e.bench;

import java.util.ArrayList;
import java.util.List;

/**
 * A row's turns, one for each round. {@code peer} is empty if there is none.
 *
 * @param yardstick the author with no followers for {@link Row#PUBLISH}, and raw ZADD for {@link Row#FANOUT}
 */
record Measured(Row row, List<Turn> tandian, List<Turn> peer, List<Turn> yardstick) {

    static Measured empty(Row row) {
        return new Measured(row, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    /** Tandian's. */
    long errors() {
        return Turn.errorsIn(tandian) + Turn.errorsIn(yardstick);
    }

    Spread ratio() {
        return Spread.ofRatios(tandian, peer, Turn::rate);
    }
}
