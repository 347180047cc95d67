package io.tandian.platform.web;

import static java.util.Objects.requireNonNullElse;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.BodyLimits;
import io.tandian.common.api.ErrorCode;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.util.ClassUtils;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.bind.MissingPathVariableException;
import org.springframework.web.bind.MissingServletRequestParameterException;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.multipart.MaxUploadSizeExceededException;
import org.springframework.web.multipart.MultipartException;
import org.springframework.web.multipart.support.MissingServletRequestPartException;
import org.springframework.web.servlet.NoHandlerFoundException;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.databind.exc.MismatchedInputException;

/** Puts the complaints of Spring MVC, Tomcat and Jackson about a request into the API's words. */
final class BadRequests {

    private BadRequests() {}

    /** Null if the failure is not the request's fault. */
    static @Nullable ApiException explain(Exception failure) {
        if (failure instanceof HttpMessageNotReadableException) {
            return unreadableBody(failure);
        }
        if (failure instanceof MethodArgumentTypeMismatchException e) {
            return wrongType(e.getName(), e.getRequiredType());
        }
        if (failure instanceof MissingServletRequestParameterException e) {
            return new ApiException(ErrorCode.FIELD_MISSING, e.getParameterName());
        }
        if (failure instanceof MissingPathVariableException e) {
            return new ApiException(ErrorCode.FIELD_MISSING, e.getVariableName());
        }
        if (failure instanceof MissingServletRequestPartException e) {
            return new ApiException(ErrorCode.FIELD_MISSING, e.getRequestPartName());
        }
        if (failure instanceof MaxUploadSizeExceededException) {
            return new ApiException(ErrorCode.BODY_TOO_LARGE, BodyLimits.UPLOAD_LABEL);
        }
        if (failure instanceof HttpMediaTypeNotSupportedException e) {
            MediaType wanted = e.getSupportedMediaTypes().stream().findFirst().orElse(MediaType.APPLICATION_JSON);
            return new ApiException(ErrorCode.MEDIA_TYPE_UNSUPPORTED, wanted);
        }
        if (failure instanceof HttpRequestMethodNotSupportedException e) {
            return new ApiException(ErrorCode.METHOD_NOT_ALLOWED, e.getMethod());
        }
        if (failure instanceof NoHandlerFoundException) {
            return new ApiException(ErrorCode.ROUTE_NOT_FOUND);
        }
        if (failure instanceof MultipartException
                || failure instanceof org.apache.tomcat.util.http.InvalidParameterException
                || failure instanceof InvalidMediaTypeException
                || (failure instanceof ErrorResponse e && e.getStatusCode().is4xxClientError())) {
            return new ApiException(ErrorCode.REQUEST_MALFORMED);
        }
        return null;
    }

    private static ApiException unreadableBody(Exception failure) {
        Throwable cause = failure.getCause();
        if (cause instanceof MismatchedInputException e && !e.getPath().isEmpty()) {
            return wrongType(e.getPath().get(0).getPropertyName(), e.getTargetType());
        }
        if (cause instanceof InputCoercionException e && !e.getPath().isEmpty()) {
            return wrongType(e.getPath().get(0).getPropertyName(), e.getTargetType());
        }
        return new ApiException(ErrorCode.BODY_MALFORMED);
    }

    static ApiException wrongType(String field, @Nullable Class<?> type) {
        return new ApiException(ErrorCode.FIELD_WRONG_TYPE, field, nameOf(requireNonNullElse(type, String.class)));
    }

    private static String nameOf(Class<?> type) {
        Class<?> boxed = ClassUtils.resolvePrimitiveIfNecessary(type);
        if (boxed == Long.class || boxed == Integer.class) {
            return "integer";
        }
        if (boxed == Double.class) {
            return "number";
        }
        if (Collection.class.isAssignableFrom(boxed)) {
            return "array";
        }
        return boxed == Boolean.class ? "true | false" : "string";
    }
}
