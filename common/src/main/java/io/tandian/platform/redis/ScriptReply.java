package io.tandian.platform.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** What a script returned, as a list. A single value is a list of one. */
public final class ScriptReply {

    private final List<Object> values;

    ScriptReply(List<Object> values) {
        this.values = values;
    }

    public int size() {
        return values.size();
    }

    public byte[] bytes(int index) {
        return (byte[]) values.get(index);
    }

    public String text(int index) {
        return values.get(index) instanceof byte[] bytes ? new String(bytes, UTF_8) : String.valueOf(values.get(index));
    }

    public long number(int index) {
        return values.get(index) instanceof Long number ? number : Long.parseLong(text(index));
    }

    public List<Long> numbersFrom(int index) {
        return IntStream.range(index, size()).mapToObj(this::number).toList();
    }

    public boolean isTrue(int index) {
        return number(index) == 1;
    }

    /** The constant that the script named in lower case. */
    public <E extends Enum<E>> E constant(int index, Class<E> type) {
        return Enum.valueOf(type, text(index).toUpperCase(Locale.ROOT));
    }
}
