package io.tandian.platform.redis;

import static java.util.stream.Collectors.joining;

import cn.hutool.core.io.resource.ResourceUtil;
import java.util.Arrays;
import java.util.List;
import org.springframework.data.redis.core.script.RedisScript;

/** A script from the {@code lua} folder of the classpath. */
public record LuaScript(String text, String sha1) {

    /** Joins the named files, so that scripts can share a file of functions. */
    public static LuaScript load(String... names) {
        String text = Arrays.stream(names)
                .map(name -> ResourceUtil.readUtf8Str("lua/" + name + ".lua"))
                .collect(joining("\n"));
        return new LuaScript(text, RedisScript.of(text).getSha1());
    }

    public ScriptCall on(String key) {
        return on(List.of(key));
    }

    public ScriptCall on(List<String> keys) {
        return new ScriptCall(this, keys, List.of());
    }
}
