package io.tandian.platform.redis;

import java.util.List;

/** The keys and arguments of one run of a script. The keys must share a cluster slot. */
public record ScriptCall(List<String> keys, List<?> arguments) {

    public static ScriptCall on(String key, Object... arguments) {
        return new ScriptCall(List.of(key), List.of(arguments));
    }
}
