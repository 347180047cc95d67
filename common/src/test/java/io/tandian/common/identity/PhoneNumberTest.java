package io.tandian.common.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhoneNumberTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "19112345678",
                "191 1234 5678",
                "191-1234-5678",
                "+86 191 1234 5678",
                " 8619112345678",
                "0086-19112345678",
                "(+86)19112345678",
                "１９１１２３４５６７８",
                "\u202d191\u00a01234\u00a05678\u202c"
            })
    void readsANumberAsPeopleTypeOrPasteIt(String typed) {
        assertThat(PhoneNumber.parse(typed).digits()).isEqualTo("19112345678");
    }

    @ParameterizedTest
    @ValueSource(ints = {130, 145, 159, 162, 165, 166, 172, 188, 190, 191, 192, 199})
    void acceptsThePrefix(int prefix) {
        assertThat(PhoneNumber.parse(prefix + "00001234")).hasToString(prefix + "****1234");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1911234567", "191123456789", "12012345678", "+1 191 1234 5678", "191x2345678"})
    void refuses(String typed) {
        assertThatThrownBy(() -> PhoneNumber.parse(typed)).hasMessageContaining("11 digits");
    }
}
