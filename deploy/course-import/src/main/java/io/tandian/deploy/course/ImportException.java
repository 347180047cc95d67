package io.tandian.deploy.course;

/** A failure whose message tells the operator all that they need. */
final class ImportException extends RuntimeException {

    ImportException(String message) {
        super(message);
    }
}
