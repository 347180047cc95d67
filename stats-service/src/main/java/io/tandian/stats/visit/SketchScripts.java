package io.tandian.stats.visit;

import io.tandian.platform.redis.LuaScript;
import io.tandian.platform.redis.Script;
import io.tandian.platform.redis.ScriptCall;
import io.tandian.platform.redis.ScriptReply;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The scripts of {@link Sketches}. {@code scratch} is a key in the same slot that exists only while a script runs. */
final class SketchScripts {

    private SketchScripts() {}

    /** The keys of one day: its sketch, and the flag which says that the copy in MySQL has been merged into it. */
    record DayKeys(LocalDate day, String sketch, String loadedFlag) {}

    record Add(String sketch, Duration life, List<String> visitors) implements Script.WithoutResult {

        private static final LuaScript LUA = LuaScript.load("sketch-add");

        @Override
        public ScriptCall call() {
            return LUA.on(sketch).with(life, visitors);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // It is only passed on, and never compared.
    record Merge(DayKeys keys, String scratch, Duration life, byte[] saved) implements Script<byte[]> {

        private static final LuaScript LUA = LuaScript.load("sketch-merge");

        @Override
        public ScriptCall call() {
            return LUA.on(List.of(keys.sketch(), keys.loadedFlag(), scratch)).with(life, saved);
        }

        @Override
        public byte[] decode(ScriptReply reply) {
            return reply.bytes(0);
        }
    }

    record Count(List<DayKeys> days, String scratch) implements Script<Sketches.Counts> {

        private static final LuaScript LUA = LuaScript.load("sketch-count");

        @Override
        public ScriptCall call() {
            List<String> keys = new ArrayList<>(List.of(scratch));
            days.forEach(day -> Collections.addAll(keys, day.sketch(), day.loadedFlag()));
            return LUA.on(keys);
        }

        @Override
        public Sketches.Counts decode(ScriptReply reply) {
            List<Long> numbers = reply.numbersFrom(1);
            return reply.text(0).equals("counts")
                    ? new Sketches.Counts(numbers, List.of())
                    : new Sketches.Counts(
                            List.of(),
                            numbers.stream()
                                    .map(index -> days.get(index.intValue()).day())
                                    .toList());
        }
    }
}
