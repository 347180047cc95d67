package io.tandian.platform.web;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.Result;
import io.tandian.platform.failure.Failures;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import org.apache.catalina.connector.ClientAbortException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.async.AsyncRequestNotUsableException;

/** Answers every failure in the API's envelope. */
@RestControllerAdvice
final class ErrorAdvice {

    @ExceptionHandler
    @Nullable
    ResponseEntity<Result<Void>> answer(Exception failure, HttpServletRequest request, HttpServletResponse response)
            throws Exception {
        if (response.isCommitted()) {
            if (response.getStatus() != HttpServletResponse.SC_OK
                    || failure instanceof AsyncRequestNotUsableException
                    || Failures.cause(failure, ClientAbortException.class).isPresent()) {
                // The client has broken off its upload or its download.
                return null;
            }
            // Tomcat then closes the connection, which is the only way left to say that the answer is incomplete.
            throw failure;
        }
        response.reset();

        ApiException error = Failures.cause(failure, ApiException.class)
                .or(() -> Optional.ofNullable(BadRequests.explain(failure)))
                .orElseGet(() -> Failures.explain(failure));
        return ResponseEntity.status(error.code().status())
                .contentType(MediaType.APPLICATION_JSON)
                .headers(headers -> headers.setAll(error.headers()))
                .body(error.toResult(request.getHeader(HttpHeaders.ACCEPT_LANGUAGE)));
    }
}
