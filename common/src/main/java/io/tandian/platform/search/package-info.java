/** Full-text search: an index that follows one MySQL table, and the pages that are read from it. See docs/search.md. */
@NullMarked
package io.tandian.platform.search;

import org.jspecify.annotations.NullMarked;
