package io.tandian.platform.web;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.Result;
import io.tandian.platform.failure.Failures;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Answers every failure in the API's envelope. */
@RestControllerAdvice
final class ErrorAdvice {

    @ExceptionHandler
    ResponseEntity<Result<Void>> answer(Exception failure, HttpServletRequest request) {
        ApiException error = Failures.cause(failure, ApiException.class)
                .or(() -> Optional.ofNullable(BadRequests.explain(failure)))
                .orElseGet(() -> Failures.explain(failure));
        return ResponseEntity.status(error.code().status())
                .contentType(MediaType.APPLICATION_JSON)
                .headers(headers -> headers.setAll(error.headers()))
                .body(error.toResult(request.getHeader(HttpHeaders.ACCEPT_LANGUAGE)));
    }
}
