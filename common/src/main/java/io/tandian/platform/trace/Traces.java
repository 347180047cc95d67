package io.tandian.platform.trace;

import io.micrometer.tracing.Span;
import io.micrometer.tracing.Tracer;
import io.micrometer.tracing.propagation.Propagator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Carries a trace to wherever Spring does not, as the text of a W3C {@code traceparent} header. */
public final class Traces {

    public static final String HEADER = "traceparent";

    private final Tracer tracer;
    private final Propagator propagator;

    public Traces(Tracer tracer, Propagator propagator) {
        this.tracer = tracer;
        this.propagator = propagator;
    }

    /** The header that makes other work a child of this thread's. */
    public Optional<String> current() {
        return Optional.ofNullable(tracer.currentSpan()).map(this::headerOf);
    }

    public @Nullable String headerOf(Span span) {
        Map<String, String> headers = new HashMap<>();
        propagator.inject(span.context(), headers, (carrier, name, value) -> headers.put(name, value));
        return headers.get(HEADER);
    }

    /** Does the work in a new span: a child of the one that the header names, or else the root of a new trace. */
    public <T> T continuing(@Nullable String header, String name, Supplier<T> work) {
        Map<String, String> headers = header == null ? Map.of() : Map.of(HEADER, header);
        Span span = propagator.extract(headers, Map::get).name(name).start();
        try {
            return within(span, work);
        } catch (RuntimeException e) {
            span.error(e);
            throw e;
        } finally {
            span.end();
        }
    }

    /** What the work logs has the span's ids. */
    public <T> T within(Span span, Supplier<T> work) {
        try (Tracer.SpanInScope unused = tracer.withSpan(span)) {
            return work.get();
        }
    }
}
