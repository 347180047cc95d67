package io.tandian.feed.model;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.tandian.feed.ranking.Weights;
import java.time.Duration;
import java.util.function.UnaryOperator;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Keeps the model in Redis, for all replicas. Its keys have no generation, because older weights are still good ones. */
@Component
public class Models {

    private static final String KEY = "tandian:ranking-model";
    private static final String LOCK_KEY = "tandian:ranking-training";
    private static final Duration LIFE = Duration.ofDays(30);
    private static final Duration LOCK_LIFE = Duration.ofMinutes(30);
    private static final Duration REREAD = Duration.ofSeconds(5);

    private final LoadingCache<String, Weights> weights =
            Caffeine.newBuilder().expireAfterWrite(REREAD).build(key -> Weights.of(read().weights()));
    private final StringRedisTemplate redis;
    private final JsonMapper json;

    Models(StringRedisTemplate redis, JsonMapper json) {
        this.redis = redis;
        this.json = json;
    }

    public Weights weights() {
        return weights.get(KEY);
    }

    Model read() {
        String stored = redis.opsForValue().get(KEY);
        return stored == null ? Model.DEFAULT : json.readValue(stored, Model.class);
    }

    boolean isLocked() {
        return Boolean.TRUE.equals(redis.hasKey(LOCK_KEY));
    }

    /** Does nothing if another replica is at it. One that dies frees the others when its lock expires. */
    void replace(UnaryOperator<Model> training) {
        if (!Boolean.TRUE.equals(redis.opsForValue().setIfAbsent(LOCK_KEY, "", LOCK_LIFE))) {
            return;
        }
        try {
            redis.opsForValue().set(KEY, json.writeValueAsString(training.apply(read())), LIFE);
        } finally {
            redis.delete(LOCK_KEY);
        }
    }
}
