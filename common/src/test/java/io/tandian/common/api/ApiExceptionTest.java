package io.tandian.common.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ApiExceptionTest {

    @ParameterizedTest
    @EnumSource
    void everyCodeSaysTheSameThingsInBothLanguages(ErrorCode code) {
        List<String> arguments = List.of("<1>", "<2>", "<3>");
        ApiException error = new ApiException(code, arguments.toArray());

        String chinese = error.toResult("zh-CN,zh;q=0.9,en;q=0.8").errorMsg();
        String english = error.toResult("EN-us").errorMsg();

        assertThat(chinese)
                .containsPattern("\\p{IsHan}")
                .isEqualTo(error.toResult(null).errorMsg());
        assertThat(english).doesNotContainPattern("\\p{IsHan}");
        assertThat(arguments).allMatch(argument -> chinese.contains(argument) == english.contains(argument));
    }

    @Test
    void chineseNamesAFieldAndItsTypeInChineseAndTheEnvelopeGivesTheNameInTheApi() {
        Result<Void> refusal = new ApiException(ErrorCode.FIELD_WRONG_TYPE, "nickName", "string").toResult("zh");

        assertThat(refusal.errorMsg()).contains("昵称").doesNotContainPattern("[a-z]");
        assertThat(refusal.field()).isEqualTo("nickName");
        assertThat(new ApiException(ErrorCode.TEXT_TOO_LONG, "hold[2]", 100).message("zh"))
                .startsWith("先审后发的词[2]");
    }
}
