package io.tandian.e2e.drill;

/** The drill cannot go on, or a request that had to succeed did not. */
final class DrillException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    DrillException(String message) {
        super(message);
    }

    DrillException(InterruptedException cause) {
        super(cause);
        Thread.currentThread().interrupt();
    }
}
