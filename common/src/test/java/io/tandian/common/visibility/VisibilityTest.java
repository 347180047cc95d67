package io.tandian.common.visibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisibilityTest {

    private static final long OWNER = 1;
    private static final List<Reader> READERS =
            List.of(Reader.GUEST, new Reader(2), new Reader(OWNER), new Reader(3, true));

    private record Item(long ownerId, State state) implements Owned {}

    /** The results are for a guest, a stranger, the owner and a moderator. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        LIVE   | false | VISIBLE      VISIBLE      VISIBLE      VISIBLE
        HELD   | false | OUT_OF_SIGHT OUT_OF_SIGHT VISIBLE      VISIBLE
        HIDDEN | false | OUT_OF_SIGHT OUT_OF_SIGHT VISIBLE      VISIBLE
        LIVE   | true  | OUT_OF_SIGHT OUT_OF_SIGHT OUT_OF_SIGHT VISIBLE
        HELD   | true  | OUT_OF_SIGHT OUT_OF_SIGHT OUT_OF_SIGHT VISIBLE
        HIDDEN | true  | OUT_OF_SIGHT OUT_OF_SIGHT OUT_OF_SIGHT VISIBLE
               | false | DELETED      DELETED      DELETED      DELETED
        """)
    void whoSeesWhat(State state, boolean ownerIsSuspended, String expected) {
        Owned item = state == null ? null : new Item(OWNER, state);

        assertThat(READERS)
                .map(reader -> Visibility.of(reader, item, user -> user == OWNER && ownerIsSuspended, Avoided.NONE)
                        .name())
                .containsExactly(expected.split(" +"));
    }

    /** The results are for a stranger and a moderator, who each avoid the owner of a live item. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | false | OUT_OF_SIGHT VISIBLE
            false | true  | OUT_OF_SIGHT OUT_OF_SIGHT
            """)
    void aBlockNeverLimitsAModeratorAndTheirOwnMuteDoes(boolean blocked, boolean muted, String expected) {
        Avoided avoided = new Avoided(blocked ? Set.of(OWNER) : Set.of(), muted ? Set.of(OWNER) : Set.of());

        assertThat(List.of(new Reader(2), new Reader(3, true)))
                .map(reader -> Visibility.of(reader, new Item(OWNER, State.LIVE), user -> false, avoided)
                        .name())
                .containsExactly(expected.split(" +"));
    }
}
