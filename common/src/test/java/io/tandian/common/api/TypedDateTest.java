package io.tandian.common.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypedDateTest {

    @ParameterizedTest
    @ValueSource(strings = {"2026-12-05", "2026-12-5", "2026/12/5", "2026.12.05", "20261205", " 2026-12-05 "})
    void readsTheUsualSpellings(String typed) {
        assertThat(parse(typed)).isEqualTo(LocalDate.of(2026, 12, 5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "05/12/2026", "2026-02-29", "2026125", "2026-12", "2026-12/05", "today"})
    void refusesWhatIsAmbiguousOrNoDate(String typed) {
        assertThatThrownBy(() -> parse(typed)).hasMessageContainingAll("date", "yyyy-MM-dd");
    }

    private static LocalDate parse(String typed) {
        return TypedDate.parse("date", typed, LocalDate.MIN, LocalDate.MAX);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-12-05T00:00:00",
                " 2026/12/5 0:00 ",
                "20261205",
                "2026-12-04T16:00:00.000Z",
                "2026-12-05T01:00+09:00"
            })
    void aTimeIsReadAsPeopleAndProgramsWriteIt(String typed) {
        assertThat(TypedDate.parseTime("until", typed, ZoneId.of("Asia/Shanghai")))
                .isEqualTo("2026-12-04T16:00:00Z");
    }
}
