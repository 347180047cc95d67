package io.tandian.geo.importing;

import cn.hutool.core.util.StrUtil;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How an export writes its cells, and how an import takes that back. */
final class ExportText {

    private static final String GUARD = "'";

    /**
     * What a spreadsheet leaves alone. It may take anything else for a formula, a number, a date, a time or a truth value, and
     * would then save it changed.
     */
    private static final Pattern PLAINLY_TEXT = Pattern.compile(
            "(?is)(?!(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\W*\\d|[上下]午|[一二三四五六七八九十〇]+[月年时時])\\p{L}.*|");

    private ExportText() {}

    static String guarded(@Nullable String text) {
        String plain = StrUtil.trimToEmpty(text);
        return PLAINLY_TEXT.matcher(plain).matches() ? plain : GUARD + plain;
    }

    static String unguarded(String cell) {
        return StrUtil.removePrefix(cell, GUARD);
    }

    static String idOf(String deployment, long shopId) {
        return prefixOf(deployment) + shopId;
    }

    /** Null for a cell that names no shop of this deployment. */
    static @Nullable Long shopIdIn(@Nullable String cell, String deployment) {
        String id = StrUtil.removePrefix(StrUtil.nullToEmpty(cell), prefixOf(deployment));
        return !id.equals(cell) && id.matches("[1-9]\\d{0,15}") ? Long.valueOf(id) : null;
    }

    private static String prefixOf(String deployment) {
        return "td-" + deployment + "-";
    }
}
