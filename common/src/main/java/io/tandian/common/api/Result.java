package io.tandian.common.api;

import org.jspecify.annotations.Nullable;

/** The envelope around every JSON answer. */
public record Result<T>(
        boolean success,
        @Nullable T data,
        @Nullable ErrorCode errorCode,
        @Nullable String errorMsg) {

    public static Result<Void> ok() {
        return new Result<>(true, null, null, null);
    }

    public static <T> Result<T> ok(@Nullable T data) {
        return new Result<>(true, data, null, null);
    }
}
