package io.tandian.platform.redis;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** A script with its keys and arguments, in the order that it reads them. The keys must share a cluster slot. */
public record ScriptCall(LuaScript lua, List<String> keys, List<Object> arguments) {

    /** Appends arguments. A duration is sent in milliseconds, a boolean as 1 or 0, and a collection item by item. */
    public ScriptCall with(Object... more) {
        List<Object> all = new ArrayList<>(arguments);
        Arrays.stream(more).forEach(argument -> append(all, argument));
        return new ScriptCall(lua, keys, all);
    }

    private static void append(List<Object> all, Object argument) {
        if (argument instanceof Collection<?> items) {
            items.forEach(item -> append(all, item));
        } else if (argument instanceof Duration duration) {
            all.add(duration.toMillis());
        } else if (argument instanceof Boolean flag) {
            all.add(flag ? 1 : 0);
        } else {
            all.add(argument);
        }
    }
}
