package io.tandian.e2e.bench;

import io.lettuce.core.RestoreArgs;
import io.lettuce.core.SetArgs;
import io.tandian.common.identity.Login;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** All that the harness knows of Tandian's Redis. It is for what would take many minutes through the gateway. */
record TandianKeys(Redis redis) {

    /** {@code checkedIn} is as in {@link Login}. Without it, each login's first request would cost what a real one's does not. */
    void logIn(IntStream users, @Nullable String checkedIn) {
        redis.forEach(
                users.boxed(),
                (commands, user) -> commands.set(
                        Login.key(DataSet.token(user)),
                        JsonMapper.shared().writeValueAsString(new Login(user, DataSet.phone(user), false, checkedIn)),
                        SetArgs.Builder.ex(Login.IDLE_LIMIT)));
    }

    @Nullable
    String checkedIn(int user) {
        return JsonMapper.shared()
                .readValue(redis.sync().get(Login.key(DataSet.token(user))), Login.class)
                .checkedIn();
    }

    boolean hasInbox(int user) {
        return inboxKey(user).isPresent();
    }

    /** Right only for users who follow the same authors as the model, and have the same follow version. */
    void copyInbox(int model, IntStream users) {
        Inboxes inboxes = inboxes(model);
        String original = inboxes.key().apply(model);
        byte[] inbox = redis.sync().dump(original);
        RestoreArgs life = RestoreArgs.Builder.ttl(redis.sync().pttl(original)).replace();
        redis.forEach(
                users.boxed(),
                (commands, user) -> commands.restore(inboxes.key().apply(user), inbox, life));
    }

    /** The keys' prefix changes with Redis's identity, so their form is taken from an inbox that exists. */
    Inboxes inboxes(int activeUser) {
        String key = inboxKey(activeUser)
                .orElseThrow(
                        () -> new BenchException("User " + activeUser + " has read their feed, but has no inbox."));
        return new Inboxes(
                redis,
                user -> key.replace(tag(activeUser), tag(user)),
                post -> String.format(Locale.ROOT, "%016d", post));
    }

    private Optional<String> inboxKey(int user) {
        return redis.keys("*inbox:" + tag(user)).findFirst();
    }

    private static String tag(int user) {
        return "{" + user + "}";
    }
}
