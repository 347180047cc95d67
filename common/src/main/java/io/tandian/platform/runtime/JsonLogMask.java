package io.tandian.platform.runtime;

import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.boot.json.JsonWriter;
import org.springframework.boot.logging.structured.StructuredLoggingJsonMembersCustomizer;
import org.springframework.core.env.Environment;

/** Hides in JSON logs what the pattern of the text logs hides there. */
final class JsonLogMask implements StructuredLoggingJsonMembersCustomizer<Object> {

    private static final Set<String> FREE_TEXT = Set.of("message", "stack_trace");

    private final Pattern hidden;

    JsonLogMask(Environment environment) {
        this.hidden = Pattern.compile(environment.getRequiredProperty("tandian.hidden-in-logs"));
    }

    @Override
    public void customize(JsonWriter.Members<Object> members) {
        members.applyingValueProcessor(JsonWriter.ValueProcessor.of(
                        String.class,
                        text -> text == null ? null : hidden.matcher(text).replaceAll("***"))
                .whenHasPath(path -> FREE_TEXT.contains(path.toUnescapedString())));
    }
}
