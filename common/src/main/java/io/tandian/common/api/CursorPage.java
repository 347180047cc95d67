package io.tandian.common.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of a list. The last page has no cursor. */
public record CursorPage<T>(List<T> list, @Nullable String cursor) {}
