package io.tandian.platform.event;

import org.jspecify.annotations.Nullable;

/** RocketMQ did not do what was asked, or did not say so. */
public final class BrokerException extends RuntimeException {

    public BrokerException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
