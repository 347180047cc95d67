package io.tandian.feed.discover;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of a ranked list. The last has no cursor. */
record RankedPage(
        List<RankedBlog> list,
        @Nullable String cursor,

        @Schema(
                description =
                        "A cursor that reads this scroll again from its top, in which posts that I liked meanwhile stay")
        String top) {}
