package io.tandian.platform.peer;

import io.tandian.common.api.ErrorCode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** Another service answered with an error. Unless the caller expects the status, the service counts as unavailable. */
public final class PeerRefusedException extends UncheckedIOException {

    private final int status;
    private final @Nullable ErrorCode code;

    public PeerRefusedException(String method, int status, @Nullable ErrorCode code) {
        super(new IOException(method + " got " + status));
        this.status = status;
        this.code = code;
    }

    /** Whether the service lacks the route, as one of an earlier release may. */
    public boolean isRouteMissing() {
        return status == HttpStatus.NOT_FOUND.value();
    }

    /** The code in the answer's envelope, if it had one that this release knows. */
    public Optional<ErrorCode> code() {
        return Optional.ofNullable(code);
    }
}
