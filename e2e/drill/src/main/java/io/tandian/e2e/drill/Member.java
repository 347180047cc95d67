package io.tandian.e2e.drill;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A user of the drill, who logs in whenever they have no token that works. */
final class Member {
    /** A range of its own, because the drill also runs on a stack that has other users. */
    private static final AtomicLong PHONES = new AtomicLong(172_0000_0000L);

    private final Api api;
    private final String phone;
    private final AtomicReference<@Nullable String> token = new AtomicReference<>();
    private volatile long id;

    Member(Api api) {
        this(api, Long.toString(PHONES.incrementAndGet()));
    }

    private Member(Api api, String phone) {
        this.api = api;
        this.phone = phone;
    }

    /** The one that every stack of the launcher has. */
    static Member admin(Api api) {
        return new Member(api, "13800000000");
    }

    /** Creates the account, and learns its id. */
    Answer join() {
        Answer me = call("GET /user/me");
        if (me.isOk()) {
            id = me.data().required("id").asLong();
        }
        return me;
    }

    long id() {
        return id;
    }

    Answer call(String line) {
        return call(line, Map.of(), Map.of());
    }

    Answer call(String line, Map<String, String> headers, Map<String, ?> body) {
        Answer login = logInIfNeeded();
        if (login != null && !login.isOk()) {
            return login;
        }
        String used = Objects.requireNonNullElse(token.get(), "none");
        var all = new HashMap<>(headers);
        all.put("authorization", used);
        Answer answer = api.send(line, all, body);
        if (answer.status() == 401) {
            token.compareAndSet(used, null);
        }
        return answer;
    }

    /** One at a time, because a new code replaces the last. */
    private synchronized @Nullable Answer logInIfNeeded() {
        if (token.get() != null) {
            return null;
        }
        Answer code = api.send("POST /user/code?phone=" + phone, Map.of(), Map.of());
        if (!code.isOk()) {
            return code;
        }
        Answer login = api.send(
                "POST /user/login",
                Map.of(),
                Map.of("phone", phone, "code", code.data().asString()));
        if (login.isOk()) {
            token.set(login.data().asString());
        }
        return login;
    }
}
