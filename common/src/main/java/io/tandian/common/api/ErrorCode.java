package io.tandian.common.api;

/** Why a request failed. Each has a message of the same name in {@code errors*.properties}. */
public enum ErrorCode {
    REQUEST_MALFORMED(400),
    BODY_MALFORMED(400),
    FIELD_MISSING(400),
    FIELD_WRONG_TYPE(400),
    FIELD_OUT_OF_RANGE(400),
    TEXT_TOO_LONG(400),
    TEXT_MALFORMED(400),
    CURSOR_INVALID(400),
    PHONE_INVALID(400),
    CODE_WRONG(400),
    CODE_EXPIRED(400),
    FOLLOW_SELF(400),
    PARENT_NOT_FOUND(400),
    TOO_MANY_IMAGES(400),
    IMAGE_PATH_INVALID(400),
    IMAGE_NOT_KEPT(400),
    IMAGE_DAMAGED(400),
    IMAGE_WIDTH_INVALID(400),

    LOGIN_REQUIRED(401),

    NOT_OWNER(403),
    GATEWAY_REQUIRED(403),

    ROUTE_NOT_FOUND(404),
    USER_NOT_FOUND(404),
    BLOG_NOT_FOUND(404),
    COMMENT_NOT_FOUND(404),
    IMAGE_NOT_FOUND(404),

    METHOD_NOT_ALLOWED(405),

    IDEMPOTENCY_CONFLICT(409),
    FOLLOW_LIMIT(409),
    IMAGE_IN_USE(409),

    BODY_TOO_LARGE(413),
    IMAGE_TOO_LARGE(413),

    MEDIA_TYPE_UNSUPPORTED(415),
    IMAGE_FORMAT_UNSUPPORTED(415),
    IMAGE_HEIC(415),

    RATE_LIMITED(429),

    INTERNAL_ERROR(500),

    UNAVAILABLE(503),
    CODE_NOT_SENT(503);

    private final int status;

    ErrorCode(int status) {
        this.status = status;
    }

    public int status() {
        return status;
    }
}
