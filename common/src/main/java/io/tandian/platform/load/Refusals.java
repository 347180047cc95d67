package io.tandian.platform.load;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;

/** Counts the requests that are shed, in the metric {@code tandian.refusals}. There can be too many to log. */
public final class Refusals {

    private Refusals() {}

    /** Counts one refusal, and gives the answer to it. {@code bound} names what the request ran into. */
    public static ApiException refuse(String bound) {
        counter(bound).increment();
        return new ApiException(ErrorCode.UNAVAILABLE);
    }

    public static Counter counter(String bound) {
        return Metrics.counter("tandian.refusals", "bound", bound);
    }
}
