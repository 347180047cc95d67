package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.e2e.support.ApiCompatibility;
import io.tandian.e2e.support.FormatOne;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The check that {@code UpgradeIT} relies on finds each kind of break. */
class ApiCompatibilityTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        /paths                                          | /blog/hot |                | get /blog/hot is gone
        /components/schemas/Blog/properties             | liked     |                | answer.data.list[].liked is gone
        /components/schemas/Blog/properties/liked       | type      | "string"       | liked has another type
        /components/schemas/Blog                        | required  | ["id"]         | may now lack a field
        /components/schemas/NewComment                  | required  | ["parentId"]   | body requires more
        /components/schemas/NewPost/properties/title    | maxLength | 10             | title has a lower maxLength
        /paths/~1blog~1of~1user/get/parameters/0        | name      | "userId"       | query:id is gone
        /paths/~1blog~1hot/get                          | security  | [{"token":[]}] | needs a login
        """)
    void aChangeIsFound(String object, String key, String newValue, String expected) {
        JsonNode changed = FormatOne.apiDocument();
        ObjectNode target = (ObjectNode) changed.at(object);
        if (newValue == null) {
            target.remove(key);
        } else {
            target.set(key, JsonMapper.shared().readTree(newValue));
        }

        assertThat(ApiCompatibility.breaks(FormatOne.apiDocument(), changed))
                .anyMatch(found -> found.contains(expected));
    }

    @Test
    void anAddedFieldIsNoBreak() {
        JsonNode changed = FormatOne.apiDocument();
        changed.withObject("/components/schemas/Blog/properties/added").put("type", "string");

        assertThat(ApiCompatibility.breaks(FormatOne.apiDocument(), changed)).isEmpty();
    }
}
