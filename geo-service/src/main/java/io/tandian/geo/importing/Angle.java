package io.tandian.geo.importing;

import cn.hutool.core.util.NumberUtil;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A longitude or a latitude, in decimal degrees or with minutes and seconds.
 *
 * @param axis {@link Column#X} or {@link Column#Y}, if a hemisphere says which it is
 */
record Angle(double degrees, @Nullable Column axis) {

    private static final String HEMISPHERE = "[nsew]|[东東西][经經]|[北南][纬緯]";
    private static final String SIXTIETHS = "[0-5]?\\d(?:[.,]\\d{1,30})?";

    /** Text comes in NFKC, which makes º an o and ″ two primes. */
    private static final Pattern FORM =
            Pattern.compile("(?:(?<before>" + HEMISPHERE + ") ?|(?<sign>[-+]) ?)?(?<degrees>" + Cells.DECIMAL + ")"
                    + "(?: ?[°o度](?: ?(?<minutes>" + SIXTIETHS + ") ?['′’分](?: ?(?<seconds>" + SIXTIETHS
                    + ") ?(?:[\"”秒]|['′’]{2}))?)?)?"
                    + "(?: ?(?<after>" + HEMISPHERE + "))?");

    /** Reads what {@link Cells#numeric} gives. Nothing if that is no angle, or contradicts itself. */
    static Optional<Angle> parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        List<String> numbers = present(parts, "degrees", "minutes", "seconds");
        List<String> signs = present(parts, "before", "sign", "after");
        if (signs.size() > 1 || !numbers.subList(0, numbers.size() - 1).stream().allMatch(NumberUtil::isInteger)) {
            return Optional.empty();
        }
        double degrees = 0;
        for (int i = 0; i < numbers.size(); i++) {
            degrees += Cells.decimal(numbers.get(i), "x") / Math.pow(60, i);
        }
        char sign = signs.isEmpty() ? '+' : signs.get(0).charAt(0);
        Column axis = "ew东東西".indexOf(sign) >= 0 ? Column.X : "ns北南".indexOf(sign) >= 0 ? Column.Y : null;
        return Optional.of(new Angle("-ws西南".indexOf(sign) >= 0 ? -degrees : degrees, axis));
    }

    private static List<String> present(Matcher parts, String... groups) {
        return Arrays.stream(groups).map(parts::group).filter(Objects::nonNull).toList();
    }
}
