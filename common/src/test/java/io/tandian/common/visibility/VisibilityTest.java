package io.tandian.common.visibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisibilityTest {

    private static final long OWNER = 1;
    private static final Map<String, Reader> READERS =
            Map.of("guest", Reader.GUEST, "owner", new Reader(OWNER), "other", new Reader(2));
    private static final Owned LIVE = () -> OWNER;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        live    | guest | VISIBLE
        live    | owner | VISIBLE
        live    | other | VISIBLE
        deleted | guest | DELETED
        deleted | owner | DELETED
        deleted | other | DELETED
        """)
    void whoSeesWhat(String state, String readerName, Visibility expected) {
        Reader reader = READERS.get(readerName);
        Owned item = state.equals("live") ? LIVE : null;
        boolean shown = expected == Visibility.VISIBLE;

        assertThat(Visibility.of(reader, item)).isEqualTo(expected);
        assertThat(Visibility.ifVisible(reader, item).isPresent()).isEqualTo(shown);
        assertThat(Visibility.filter(reader, Collections.singletonList(item))).hasSize(shown ? 1 : 0);
    }
}
