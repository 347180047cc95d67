package io.tandian.e2e.bench;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Words from a command line, as options and their values. A flag's value is empty. */
record Arguments(Map<String, String> values) {

    static Arguments parse(List<String> words, List<String> flags, List<String> valued) {
        Map<String, String> values = new HashMap<>();
        for (Iterator<String> each = words.iterator(); each.hasNext(); ) {
            String word = each.next();
            if (flags.contains(word)) {
                values.put(word, "");
            } else if (!valued.contains(word)) {
                // What follows an equals sign may be a password.
                throw new BenchException("'%s' is no option here. See ./tandian bench --help."
                        .formatted(word.replaceFirst("=.*", "=…")));
            } else if (each.hasNext()) {
                values.put(word, each.next());
            } else {
                throw new BenchException(word + " lacks its value.");
            }
        }
        return new Arguments(values);
    }

    boolean has(String option) {
        return values.containsKey(option);
    }

    Optional<String> text(String option) {
        return Optional.ofNullable(values.get(option));
    }

    int number(String option, int lowest, int highest, int otherwise) {
        String text = values.get(option);
        if (text == null) {
            return otherwise;
        }
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < lowest || Integer.parseInt(text) > highest) {
            throw new BenchException(
                    "%s must be a whole number from %d to %d, not '%s'.".formatted(option, lowest, highest, text));
        }
        return Integer.parseInt(text);
    }
}
