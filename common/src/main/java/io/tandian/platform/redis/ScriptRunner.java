package io.tandian.platform.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.lettuce.core.RedisNoScriptException;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.cluster.api.async.RedisClusterAsyncCommands;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.springframework.data.redis.RedisSystemException;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/**
 * Runs scripts by their digest, many in one round trip, on one Redis or across a cluster. Spring's own pipelines take a
 * connection each and send every script as full text.
 */
public final class ScriptRunner {

    private static final int KEYS_PER_CALL = 100;

    private final LettuceConnectionFactory connections;

    ScriptRunner(LettuceConnectionFactory connections) {
        this.connections = connections;
    }

    /** The script's reply as a list of strings; a single value is a list of one. */
    public List<String> run(LuaScript script, ScriptCall call) {
        return runAll(script, List.of(call)).get(0);
    }

    /** Sends the script at once and waits only when asked for the reply, so another command can share the round trip. */
    public Supplier<List<String>> start(LuaScript script, ScriptCall call) {
        CompletableFuture<List<Object>> reply = sendAll(script, List.of(call)).get(0);
        return () -> decode(await(reply));
    }

    /** The replies, in the order of the calls. */
    public List<List<String>> runAll(LuaScript script, List<ScriptCall> calls) {
        return pipeline(script, calls).stream().map(ScriptRunner::decode).toList();
    }

    /** How many unrelated keys one call may name: few enough to keep it short, and only one across a cluster. */
    public int keysPerCall() {
        return connections.isClusterAware() ? 1 : KEYS_PER_CALL;
    }

    /** For a script that returns one binary string. */
    public List<byte[]> runAllForBytes(LuaScript script, List<ScriptCall> calls) {
        return pipeline(script, calls).stream()
                .map(reply -> (byte[]) reply.get(0))
                .toList();
    }

    private List<List<Object>> pipeline(LuaScript script, List<ScriptCall> calls) {
        return calls.isEmpty()
                ? List.of()
                : sendAll(script, calls).stream().map(ScriptRunner::await).toList();
    }

    private List<CompletableFuture<List<Object>>> sendAll(LuaScript script, List<ScriptCall> calls) {
        // The native connection is shared, and outlives this wrapper.
        try (RedisConnection connection = connections.getConnection()) {
            @SuppressWarnings("unchecked")
            var commands = (RedisClusterAsyncCommands<byte[], byte[]>) connection.getNativeConnection();
            return calls.stream().map(call -> send(commands, script, call)).toList();
        }
    }

    /** Lettuce times every command out, so the wait is bounded. */
    private static List<Object> await(CompletableFuture<List<Object>> reply) {
        try {
            return reply.join();
        } catch (CompletionException | CancellationException e) {
            throw new RedisSystemException("A script did not complete", e);
        }
    }

    private static CompletableFuture<List<Object>> send(
            RedisClusterAsyncCommands<byte[], byte[]> commands, LuaScript script, ScriptCall call) {
        byte[][] keys = encode(call.keys());
        byte[][] arguments = encode(call.arguments());
        return commands.<List<Object>>evalsha(script.sha1(), ScriptOutputType.MULTI, keys, arguments)
                .toCompletableFuture()
                .exceptionallyCompose(failure -> failure instanceof RedisNoScriptException
                        ? commands.eval(script.text(), ScriptOutputType.MULTI, keys, arguments)
                        : CompletableFuture.failedStage(failure));
    }

    private static byte[][] encode(List<?> values) {
        byte[][] encoded = new byte[values.size()][];
        Arrays.setAll(
                encoded,
                i -> values.get(i) instanceof byte[] bytes
                        ? bytes
                        : values.get(i).toString().getBytes(UTF_8));
        return encoded;
    }

    private static List<String> decode(List<Object> reply) {
        return reply.stream()
                .map(value -> value instanceof byte[] bytes ? new String(bytes, UTF_8) : String.valueOf(value))
                .toList();
    }
}
