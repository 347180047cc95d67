package io.tandian.common.geo;

import cn.hutool.core.util.StrUtil;
import io.tandian.common.api.Require;
import java.text.Normalizer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The name of a city, which an operator types or imports freely. */
public final class City {

    public static final int MAX_LENGTH = 64;

    private City() {}

    /** Equal for 杭州 and 杭州市, and for any letter case or width. It is empty for no city. */
    public static String keyOf(@Nullable String name) {
        String plain = name == null
                ? ""
                : Normalizer.normalize(name, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
        return plain.length() > 2 ? StrUtil.removeSuffix(plain, "市") : plain;
    }

    /** The same for a request's {@code city}. */
    public static String checkedKeyOf(@Nullable String name) {
        Require.optionalText("city", name, MAX_LENGTH);
        return keyOf(name);
    }
}
