package io.tandian.deploy.local;

/** A failure whose message tells the user all that they need, with no stack trace. */
public final class StackException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    StackException(String message) {
        super(message);
    }

    StackException(String message, Exception cause) {
        super(message + ": " + cause, cause);
    }

    static StackException interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new StackException("Interrupted", cause);
    }
}
