package io.tandian.common.api;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The envelope around every JSON answer. */
public record Result<T>(
        boolean success,
        @Nullable T data,
        @Nullable ErrorCode errorCode,
        @Nullable String errorMsg,

        @Schema(description = "The API's name of the field at fault, if one is") @Nullable
        String field) {

    /** An answer that is about no one field. */
    public Result(boolean success, @Nullable T data, @Nullable ErrorCode errorCode, @Nullable String errorMsg) {
        this(success, data, errorCode, errorMsg, null);
    }

    public static Result<Void> ok() {
        return new Result<>(true, null, null, null);
    }

    public static <T> Result<T> ok(@Nullable T data) {
        return new Result<>(true, data, null, null);
    }
}
