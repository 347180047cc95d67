package io.tandian.common.moderation;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Require;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a report or a moderator's action is about: {@code blog:7}, {@code comment:7} or {@code user:7}. */
public record Target(Kind kind, long id) {

    private static final Pattern FORM = Pattern.compile("(BLOG|COMMENT|USER):(\\d{1,16})");

    public enum Kind {
        BLOG,
        COMMENT,
        USER
    }

    public static Target blog(long id) {
        return new Target(Kind.BLOG, id);
    }

    public static Target comment(long id) {
        return new Target(Kind.COMMENT, id);
    }

    public static Target user(long id) {
        return new Target(Kind.USER, id);
    }

    public static Target parse(@Nullable String text) {
        Matcher parts = FORM.matcher(Require.present("target", text).strip().toUpperCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, "target", "blog:{id} | comment:{id} | user:{id}");
        }
        return new Target(Kind.valueOf(parts.group(1)), Long.parseLong(parts.group(2)));
    }

    public String text() {
        return kind.name().toLowerCase(Locale.ROOT) + ":" + id;
    }

    /** The answer when it does not exist, or is out of sight. */
    public ApiException notFound() {
        return new ApiException(
                switch (kind) {
                    case BLOG -> ErrorCode.BLOG_NOT_FOUND;
                    case COMMENT -> ErrorCode.COMMENT_NOT_FOUND;
                    case USER -> ErrorCode.USER_NOT_FOUND;
                },
                id);
    }
}
