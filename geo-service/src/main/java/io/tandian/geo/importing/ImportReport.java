package io.tandian.geo.importing;

import java.util.List;

/** {@code updated} counts the rows that matched a shop, whether or not they changed it. */
record ImportReport(long created, long updated, List<Rejection> rejected) {

    record Rejection(long row, String reason) {}
}
