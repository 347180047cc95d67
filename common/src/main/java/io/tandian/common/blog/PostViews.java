package io.tandian.common.blog;

import java.util.List;
import java.util.Set;

/** The answer to a {@link PostQuery}. An id that is neither visible nor deleted is out of the reader's sight. */
public record PostViews(List<BlogView> visible, Set<Long> deletedIds) {}
