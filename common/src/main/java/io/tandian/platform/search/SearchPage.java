package io.tandian.platform.search;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One page of results. The last has no cursor. */
public record SearchPage<T>(
        List<T> list,
        @Nullable String cursor,

        @Schema(description = "The parts of these results that matched, as they are spelled there")
        Set<String> marks) {}
