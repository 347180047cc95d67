package io.tandian.feed.replay;

/** A fault in the command's arguments or files, in words for whoever ran it. */
final class ReplayException extends RuntimeException {

    ReplayException(String message) {
        super(message);
    }

    ReplayException(String message, Exception cause) {
        super(message, cause);
    }
}
