package io.tandian.platform.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import io.lettuce.core.KeyValue;
import io.tandian.common.redis.SetKey;
import io.tandian.common.redis.ValueKey;
import io.tandian.platform.failure.FailureLog;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Reads keys of several families in one round trip: ask for all of them, and only then get the first. */
public final class ValueLookup {

    @FunctionalInterface
    interface Tally {
        void add(String cache, int asked, int found);
    }

    private static final FailureLog failures = new FailureLog(ValueLookup.class);

    private record SetQuery(String key, List<Long> candidates) {}

    private record Replies(
            CompletionStage<List<KeyValue<byte[], byte[]>>> values,
            List<? extends CompletionStage<List<Boolean>>> memberships,
            List<? extends CompletionStage<Set<byte[]>>> sets) {}

    private final List<String> valueKeys = new ArrayList<>();
    private final List<SetQuery> setQueries = new ArrayList<>();
    private final List<String> setKeys = new ArrayList<>();
    private final Supplier<Replies> replies = SingletonSupplier.of(this::send);
    private final Pipeline pipeline;
    private final Generation generation;
    private final JsonMapper json;
    private final Tally tally;

    ValueLookup(Pipeline pipeline, Generation generation, JsonMapper json, Tally tally) {
        this.pipeline = pipeline;
        this.generation = generation;
        this.json = json;
        this.tally = tally;
    }

    /** A value that cannot be read counts as a miss, since an earlier release may have written it. */
    public <V> Supplier<Cached<V>> ask(ValueKey<V> key, Collection<Long> ids) {
        return ask(key, ids, unreadable -> {});
    }

    /** The same for the key's owner, which also drops such a value, because only a missing key is filled anew. */
    <V> Supplier<Cached<V>> askAsOwner(ValueKey<V> key, Collection<Long> ids) {
        return ask(key, ids, unreadable -> Pipeline.await(pipeline.send(commands -> commands.unlink(unreadable))));
    }

    private <V> Supplier<Cached<V>> ask(ValueKey<V> key, Collection<Long> ids, Consumer<byte[]> onUnreadable) {
        Set<Long> distinct = new LinkedHashSet<>(ids);
        int first = valueKeys.size();
        distinct.forEach(id -> valueKeys.add(generation.key(key.name(id))));
        return SingletonSupplier.of(() -> {
            Map<Long, Optional<V>> known = new HashMap<>();
            Set<Long> missing = new HashSet<>();
            int index = first;
            for (long id : distinct) {
                KeyValue<byte[], byte[]> stored =
                        Pipeline.await(replies.get().values()).get(index++);
                try {
                    if (stored.hasValue()) {
                        known.put(id, Optional.ofNullable(json.readValue(stored.getValue(), key.type())));
                    } else {
                        missing.add(id);
                    }
                } catch (JacksonException e) {
                    failures.warn(e, "A cached {} has another shape", key.prefix());
                    onUnreadable.accept(stored.getKey());
                    missing.add(id);
                }
            }
            tally.add(key.prefix(), distinct.size(), known.size());
            return new Cached<>(known, missing);
        });
    }

    /** Those of the candidates that are in one set, or nothing if Redis lacks the set. */
    public Supplier<Optional<Set<Long>>> askAmong(SetKey key, long id, Collection<Long> candidates) {
        if (candidates.isEmpty()) {
            return () -> Optional.of(Set.of());
        }
        List<Long> asked =
                Stream.concat(Stream.of(SetKey.PRESENT), candidates.stream()).toList();
        int index = setQueries.size();
        setQueries.add(new SetQuery(generation.key(key.name(id)), asked));
        return SingletonSupplier.of(() -> {
            List<Boolean> isMember = Pipeline.await(replies.get().memberships().get(index));
            boolean present = isMember.get(0);
            tally.add(key.prefix(), 1, present ? 1 : 0);
            return present
                    ? Optional.of(IntStream.range(1, asked.size())
                            .filter(isMember::get)
                            .mapToObj(asked::get)
                            .collect(toSet()))
                    : Optional.empty();
        });
    }

    /** All the ids in one set, or nothing if Redis lacks it. */
    public Supplier<Optional<Set<Long>>> askMembers(SetKey key, long id) {
        int index = setKeys.size();
        setKeys.add(generation.key(key.name(id)));
        return SingletonSupplier.of(() -> {
            Set<Long> members = Pipeline.await(replies.get().sets().get(index)).stream()
                    .map(member -> Long.valueOf(new String(member, UTF_8)))
                    .collect(toCollection(HashSet::new));
            boolean present = members.remove(SetKey.PRESENT);
            tally.add(key.prefix(), 1, present ? 1 : 0);
            return present ? Optional.of(members) : Optional.empty();
        });
    }

    private Replies send() {
        return pipeline.send(commands -> new Replies(
                valueKeys.isEmpty()
                        ? CompletableFuture.completedStage(List.of())
                        : commands.mget(Pipeline.encode(valueKeys)),
                setQueries.stream()
                        .map(query ->
                                commands.smismember(query.key().getBytes(UTF_8), Pipeline.encode(query.candidates())))
                        .toList(),
                setKeys.stream()
                        .map(key -> commands.smembers(key.getBytes(UTF_8)))
                        .toList()));
    }
}
