package io.tandian.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DataSetTest {

    private final DataSet data = DataSet.of(Size.QUICK, null, null);

    @Test
    void isTheSameEveryTime() {
        DataSet again = DataSet.of(Size.QUICK, null, null);

        assertThat(again.shops()).isEqualTo(data.shops());
        for (int id = 1; id <= data.graph().users(); id += 97) {
            assertThat(again.followees(id).toArray())
                    .isEqualTo(data.followees(id).toArray());
            assertThat(again.likers(id).toArray()).isEqualTo(data.likers(id).toArray());
            assertThat(again.author(data.posts() - id)).isEqualTo(data.author(data.posts() - id));
        }
    }

    @Test
    void hasAboutFifteenFollowsAUserAndAHeavyTail() {
        DataSet full = DataSet.of(Size.of(1), null, null);
        int[] followers = new int[full.lastUser() + 1];
        IntStream.rangeClosed(1, full.lastUser()).flatMap(full::followees).forEach(user -> followers[user]++);
        int[] sorted = Arrays.stream(followers, 1, full.star()).sorted().toArray();

        assertThat(Arrays.stream(sorted).sum()).isBetween(570_000, 630_000);
        assertThat(sorted[sorted.length - 1]).isGreaterThan(100 * sorted[sorted.length / 2]);
        assertThat(followers[full.star()]).isEqualTo(100_000);
        assertThat(followers[full.loner()]).isZero();
    }

    @Test
    void everyReaderHasAFeed() {
        Set<Integer> authors =
                IntStream.rangeClosed(1, data.posts()).mapToObj(data::author).collect(Collectors.toSet());

        assertThat(data.readers()
                        .filter(reader -> data.followees(reader).anyMatch(authors::contains))
                        .count())
                .isEqualTo(data.graph().users() / 10);
    }

    @Test
    void everyLikeHasALikerOfItsOwn() {
        int hottest = data.popularity().idAt(0);

        assertThat(data.likers(hottest).distinct().count())
                .isEqualTo(data.likes(hottest))
                .isGreaterThan(1_000);
    }

    @Test
    void aSeedFixesTheRequests() {
        Traffic traffic = Traffic.of(data);
        List<Request> requests = traffic.of(Row.NEARBY, 1).limit(50).toList();

        assertThat(traffic.of(Row.NEARBY, 1).limit(50)).isEqualTo(requests);
        assertThat(traffic.of(Row.NEARBY, 2).limit(50)).doesNotContainAnyElementsOf(requests);
    }

    @Test
    void theMixKeepsItsSharesInAShortTurn() {
        assertThat(Traffic.of(data)
                        .of(Row.MIX, 1)
                        .limit(20)
                        .collect(Collectors.groupingBy(
                                request -> request.path().replaceFirst("\\?.*", ""), Collectors.counting())))
                .isEqualTo(Map.of("/blog/of/follow", 12L, "/blog/of/user", 6L, "/blog", 2L));
    }
}
