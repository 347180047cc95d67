package io.tandian.platform.search;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.PageQuery;
import io.tandian.common.api.Require;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** The parameters that every search has. */
public record SearchRequest(
        @Schema(
                description = "Words, all of which must match. No character is special",
                maxLength = SearchText.MAX_LENGTH)
        String q,

        @Schema(description = "The cursor of the previous page") @Nullable
        String cursor,

        @Schema(description = "Items on a page", minimum = "1", maximum = "50") @Nullable
        Integer size) {

    private static final Pattern CURSOR = Pattern.compile("(\\d)-(\\p{XDigit}{16})-(\\d{1,16})");

    public SearchRequest {
        Require.text("q", q, SearchText.MAX_LENGTH);
        PageQuery.limitOf(size);
    }

    public SearchText text() {
        return SearchText.of(q);
    }

    /** The distance is written bit for bit, since the next page must compare equal to it. */
    static String cursorAfter(SearchIndex.Hit last) {
        return last.tier() + "-" + HexFormat.of().toHexDigits(Double.doubleToLongBits(last.metres())) + "-" + last.id();
    }

    SearchIndex.@Nullable Hit after() {
        if (!StringUtils.hasLength(cursor)) {
            return null;
        }
        Matcher parts = CURSOR.matcher(cursor);
        if (!parts.matches()) {
            throw new ApiException(ErrorCode.CURSOR_INVALID);
        }
        return new SearchIndex.Hit(
                Integer.parseInt(parts.group(1)),
                Double.longBitsToDouble(HexFormat.fromHexDigitsToLong(parts.group(2))),
                Long.parseLong(parts.group(3)),
                0);
    }
}
