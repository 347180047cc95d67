package io.tandian.common.event;

/** One kind of event: where it travels, the tag that tells it from others there, and its JSON body. */
public record EventType<E>(String topic, String tag, Class<E> body) {}
