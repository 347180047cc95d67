package io.tandian.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class SpotCheckTest {

    private final DataSet data = DataSet.of(Size.QUICK, null, null);

    @Test
    void aPostMustBeTheOneAskedFor() {
        assertThat(isRight(Row.POST, Request.post(1, 7), post(7, data.author(7))))
                .isTrue();
        assertThat(isRight(Row.POST, Request.post(1, 7), post(8, data.author(8))))
                .isFalse();
    }

    @Test
    void aFeedHoldsOnlyFollowedAuthorsAndNoMoreThanAsked() {
        Request request = Request.feed(data.lastUser(), 2);
        Object followed = post(1, data.star());

        assertThat(isRight(Row.FEED2, request, Map.of("list", List.of(followed, followed))))
                .isTrue();
        assertThat(isRight(Row.FEED2, request, Map.of("list", List.of(followed, post(2, 5)))))
                .isFalse();
        assertThat(isRight(Row.FEED2, request, Map.of("list", List.of(followed, followed, followed))))
                .isFalse();
        assertThat(isRight(Row.FEED2, request, Map.of())).isFalse();
    }

    @Test
    void shopsComeNearestFirst() {
        Request request = Request.get(1, "/shop/of/type?typeId=3&size=5");
        Object near = Map.of("typeId", 3, "distance", 10.5);
        Object far = Map.of("typeId", 3, "distance", 99);

        assertThat(isRight(Row.NEARBY, request, List.of(near, far))).isTrue();
        assertThat(isRight(Row.NEARBY, request, List.of(far, near))).isFalse();
    }

    private Object post(int id, int author) {
        return Map.of(
                "id",
                id,
                "userId",
                author,
                "name",
                DataSet.nickName(author),
                "liked",
                data.likes(id),
                "content",
                DataSet.content(id));
    }

    private boolean isRight(Row row, Request request, Object answer) {
        return new SpotCheck(data, row).isRight(request, JsonMapper.shared().valueToTree(answer));
    }
}
