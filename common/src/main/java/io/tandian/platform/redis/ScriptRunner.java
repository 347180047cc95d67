package io.tandian.platform.redis;

import io.lettuce.core.RedisNoScriptException;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.cluster.api.async.RedisClusterAsyncCommands;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Runs every Lua script: by its digest, many in one round trip, on one Redis or across a cluster. */
public final class ScriptRunner {

    private static final int KEYS_PER_CALL = 100;

    private final Pipeline pipeline;

    ScriptRunner(Pipeline pipeline) {
        this.pipeline = pipeline;
    }

    public <R> R run(Script<R> script) {
        return start(script).get();
    }

    /** The results, in the order of the scripts. */
    public <R> List<R> runAll(List<? extends Script<R>> scripts) {
        if (scripts.isEmpty()) {
            return List.of();
        }
        List<CompletionStage<R>> results = pipeline.send(commands ->
                scripts.stream().map(script -> send(commands, script)).toList());
        return results.stream().map(Pipeline::await).toList();
    }

    /** Sends the script at once and waits only when asked for the result, so another command can share the round trip. */
    public <R> Supplier<R> start(Script<R> script) {
        CompletionStage<R> result = pipeline.send(commands -> send(commands, script));
        return () -> Pipeline.await(result);
    }

    /** For a caller on an event loop. Taking the connection may block, so it happens on another thread. */
    public <R> Mono<R> runReactive(Script<R> script) {
        return Mono.fromCompletionStage(() -> pipeline.send(commands -> send(commands, script)))
                .subscribeOn(Schedulers.boundedElastic());
    }

    public boolean isCluster() {
        return pipeline.isCluster();
    }

    /** How many unrelated keys one call may name: few enough to keep it short, and only one across a cluster. */
    public int keysPerCall() {
        return pipeline.isCluster() ? 1 : KEYS_PER_CALL;
    }

    private static <R> CompletionStage<R> send(RedisClusterAsyncCommands<byte[], byte[]> commands, Script<R> script) {
        ScriptCall call = script.call();
        byte[][] keys = Pipeline.encode(call.keys());
        byte[][] arguments = Pipeline.encode(call.arguments());
        return commands.<List<Object>>evalsha(call.lua().sha1(), ScriptOutputType.MULTI, keys, arguments)
                .toCompletableFuture()
                .exceptionallyCompose(failure -> failure instanceof RedisNoScriptException
                        ? commands.eval(call.lua().text(), ScriptOutputType.MULTI, keys, arguments)
                        : CompletableFuture.failedStage(failure))
                .thenApply(values -> script.decode(new ScriptReply(values)));
    }
}
