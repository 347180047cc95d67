package io.tandian.platform.event;

import static java.util.stream.Collectors.joining;

import io.tandian.common.event.EventType;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.util.Assert;
import tools.jackson.databind.json.JsonMapper;

/** A consumer group on one topic, with threads of its own. Declare one as a bean, and it is started. */
public record Subscription(String group, int threads, List<Handler<?>> handlers) {

    /** What to do with one kind of event. It must accept any duplicate and any order; throwing asks for a retry. */
    public record Handler<E>(EventType<E> type, Consumer<E> action) {

        void handle(byte[] body, JsonMapper json) {
            action.accept(json.readValue(body, type.body()));
        }
    }

    public Subscription {
        Assert.isTrue(
                handlers.stream()
                                .map(handler -> handler.type().topic())
                                .distinct()
                                .count()
                        == 1,
                "A subscription has exactly one topic");
    }

    String topic() {
        return handlers.get(0).type().topic();
    }

    Handler<?> handlerOf(@Nullable String tag) {
        return handlers.stream()
                .filter(handler -> handler.type().tag().equals(tag))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No handler for the tag " + tag));
    }

    String tagExpression() {
        return handlers.stream().map(handler -> handler.type().tag()).collect(joining("||"));
    }
}
