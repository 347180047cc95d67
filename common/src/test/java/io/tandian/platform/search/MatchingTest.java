package io.tandian.platform.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tandian.common.api.ApiException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What finds what, and in which order. */
class MatchingTest {

    @TempDir
    private Path folder;

    private IndexFiles files;

    @BeforeEach
    void open() throws IOException {
        files = IndexFiles.open(folder);
    }

    @AfterEach
    void close() throws IOException {
        files.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            星巴克(西溪印象城店) | 星巴克 西溪
            星巴克(西溪印象城店) | 西溪 星巴克
            星巴克(西溪印象城店) | 西溪星巴克
            星巴克(西溪印象城店) | 星巴克 西溪店
            星巴克(西溪印象城店) | 星巴克西溪店
            Costa(三里屯太古里店) | costa 三里屯店
            星巴克（800秀店）    | 星巴克(800秀店)
            星巴克（800秀店）    | 星巴克800秀店
            星巴克               | 巴
            星巴克               | xingbake
            星巴克               | XBK
            重庆小面             | chongqing
            龍山寺               | 龙山寺
            龙山寺               | 龍山寺
            ＫＦＣ１号店         | kfc1号
            KFC                  | ｋｆｃ
            Café Zoë             | zoe CAFE
            Cafe                 | café
            McDonald’s           | McDonald's
            McDonald's           | mcdonalds
            Starbucks Coffee     | cof star
            A+B: (C) OR "D*"     | "D*" OR (C) A+B:
            🍜                   | 🍜
            すし 太郎            | すし
            """)
    void aShopIsFoundBy(String name, String typed) throws IOException {
        index(shop(1, name, 0), shop(2, "别家 Other", 0));

        assertThat(find(typed, null)).containsExactly(1L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"星巴克 上海", "巴星", "bucks", "*", "name:*", "星巴克 OR 上海", "克西", "星巴克 西溪店"})
    void everyWordMustMatchAndNoneIsSyntax(String typed) throws IOException {
        index(new SearchEntry(1, 0, "Starbucks 星巴克", List.of("西溪"), Set.of(), null));

        assertThat(find(typed, null)).isEmpty();
    }

    @Test
    void theExactNameComesFirstThenNamesThenOtherTextsAndEachNearestFirst() throws IOException {
        index(
                new SearchEntry(1, 0, "茶馆", List.of("面馆旁"), Set.of(), new SearchEntry.Place(120, 30)),
                shop(2, "老面馆", 2),
                shop(3, "新面馆", 1),
                shop(4, "麵館", 9));

        assertThat(find("面馆", new SearchEntry.Place(120, 30))).containsExactly(4L, 3L, 2L, 1L);
    }

    @Test
    void pagesOfAnySizeGiveTheSameOrderAlsoAmongTies() throws IOException {
        Random random = new Random(1);
        for (int id = 1; id <= 60; id++) {
            index(shop(id, random.nextBoolean() ? "面馆" : "老面馆", random.nextInt(3)));
        }
        for (SearchEntry.Place near : Arrays.asList(null, new SearchEntry.Place(120, 30))) {
            List<Long> paged = new ArrayList<>();
            List<SearchIndex.Hit> page = files.find(query("面馆", near), null, 7);
            while (!page.isEmpty()) {
                page.forEach(hit -> paged.add(hit.id()));
                String cursor = SearchRequest.cursorAfter(page.get(page.size() - 1));
                page = files.find(query("面馆", near), new SearchRequest("面馆", cursor, null).after(), 7);
            }

            assertThat(paged).hasSize(60).isEqualTo(find("面馆", near));
        }
    }

    @Test
    void anyTextFindsItselfAndAnyCursorIsReadOrRefused() throws IOException {
        Random random = new Random(2);
        int[] alphabet = "ab1Ｚé星巴龍 ()’*\\:-😀\u0301\u200dすーאก".codePoints().toArray();
        for (int id = 1; id <= 200; id++) {
            String text = "x"
                    + random.ints(random.nextInt(40), 0, alphabet.length)
                            .mapToObj(i -> Character.toString(alphabet[i]))
                            .collect(Collectors.joining());
            index(shop(id, text, 0));

            assertThat(find(text, null)).as(text).contains((long) id);
            assertThatThrownBy(() -> new SearchRequest(text, text, null).after())
                    .isInstanceOf(ApiException.class);
        }
    }

    @Test
    void marksAreSpelledAsTheResultIs() {
        assertThat(Marks.in("龍山寺旁的 Café, decaf", SearchText.of("龙山寺 caf").words()))
                .containsExactlyInAnyOrder("龍山寺", "Caf");
    }

    private static SearchEntry shop(long id, String name, int degreesEast) {
        return new SearchEntry(id, 0, name, List.of(), Set.of(), new SearchEntry.Place(120 + degreesEast, 30));
    }

    private void index(SearchEntry... entries) throws IOException {
        files.replace(List.of(), List.of(entries));
        files.publish();
    }

    private List<Long> find(String typed, SearchEntry.Place near) throws IOException {
        return files.find(query(typed, near), null, 500).stream()
                .map(SearchIndex.Hit::id)
                .toList();
    }

    private static SearchQuery query(String typed, SearchEntry.Place near) {
        return new SearchQuery(SearchText.of(typed), true, near, List.of(), Map.of(), Set.of());
    }
}
