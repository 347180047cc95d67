package io.tandian.common.visit;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;
import java.util.List;

/** Users who made a request with a login. A gateway names each about once a day, and repeats do no harm. */
public record ActiveUsers(List<Entry> users) {

    public static final EventType<ActiveUsers> TYPE = new EventType<>(Topics.VIEWS, "ActiveUsers", ActiveUsers.class);

    public record Entry(long userId, long time) {}
}
