package io.tandian.geo.importing;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.geo.type.ShopType;
import java.util.List;
import org.junit.jupiter.api.Test;

class TypeNamesTest {

    private final TypeNames types = new TypeNames(
            List.of(new ShopType(1, "美食", "", 1), new ShopType(2, "美食(夜宵)", "", 2), new ShopType(3, "KTV", "", 3)));

    @Test
    void namesThatAreAlikeEachFindTheirOwnType() {
        assertThat(types.find("美食")).contains(1L);
        assertThat(types.find("美食(夜宵)")).contains(2L);
    }

    @Test
    void anotherSpellingFindsATypeOnlyIfItCanMeanNoOther() {
        assertThat(types.find("k t v")).contains(3L);
        assertThat(types.find("美食(早餐)")).isEmpty();
    }
}
