package io.tandian.common.visit;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What views are counted for: {@code site}, {@code shop:7} or {@code blog:7}. */
public record Scope(Kind kind, long id) {

    public static final Scope SITE = new Scope(Kind.SITE, 0);

    private static final Pattern ONE_THING = Pattern.compile("(SHOP|BLOG):(\\d{1,16})");

    public enum Kind {
        SITE,
        SHOP,
        BLOG
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Scope parse(String text) {
        String upper = text.strip().toUpperCase(Locale.ROOT);
        Matcher parts = ONE_THING.matcher(upper);
        if (parts.matches()) {
            return new Scope(Kind.valueOf(parts.group(1)), Long.parseLong(parts.group(2)));
        }
        if (upper.equals(Kind.SITE.name())) {
            return SITE;
        }
        throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, "scope", "site | shop:{id} | blog:{id}");
    }

    @JsonValue
    public String text() {
        return kind.name().toLowerCase(Locale.ROOT) + (kind == Kind.SITE ? "" : ":" + id);
    }
}
