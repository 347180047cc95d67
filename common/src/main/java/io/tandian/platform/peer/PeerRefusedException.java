package io.tandian.platform.peer;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.springframework.http.HttpStatus;

/** Another service answered with an error. Unless the caller expects the status, the service counts as unavailable. */
public final class PeerRefusedException extends UncheckedIOException {

    private final int status;

    public PeerRefusedException(String method, int status) {
        super(new IOException(method + " got " + status));
        this.status = status;
    }

    /** Whether the service lacks the route, as one of an earlier release may. */
    public boolean isRouteMissing() {
        return status == HttpStatus.NOT_FOUND.value();
    }
}
