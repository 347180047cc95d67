package io.tandian.platform.search;

import java.util.List;

/**
 * What a service lets people search. Declare one as a bean, and import {@link SearchConfiguration}.
 *
 * <p>Its table has an {@code id}, a {@code changed_at} that MySQL sets, and an index {@code by_changed_at} on the two. A row
 * that is deleted stays in it.
 */
public interface SearchSource {

    String table();

    /** The entries of those rows that can be found at all. */
    List<SearchEntry> load(List<Long> ids);
}
