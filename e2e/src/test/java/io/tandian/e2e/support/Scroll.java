package io.tandian.e2e.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The two ways in which a client pages through its feed. */
public enum Scroll {
    BY_CURSOR,
    BY_TIME_AND_OFFSET;

    /** Scrolls to the end, checking on the way that no post repeats and that only the last page is short. */
    public List<Long> all(User reader, int size) {
        List<Long> ids = new ArrayList<>();
        String position = "";
        while (true) {
            JsonNode page =
                    reader.call("GET /blog/of/follow?&size=" + size + position).data();
            if (page.isMissingNode()) {
                return ids;
            }
            assertThat(ids.size() % size)
                    .as("posts on the page before a further page")
                    .isZero();
            List<Long> list = Reply.ids(page.required("list"));
            assertThat(list).isNotEmpty().noneMatch(ids::contains);
            ids.addAll(list);
            position = this == BY_CURSOR
                    ? "&cursor=" + page.required("cursor").asString()
                    : "&lastId=" + page.required("minTime") + "&offset=" + page.required("offset");
        }
    }
}
