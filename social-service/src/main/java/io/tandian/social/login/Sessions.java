package io.tandian.social.login;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ApiTime;
import io.tandian.common.api.ErrorCode;
import io.tandian.platform.redis.ScriptRunner;
import io.tandian.social.account.Accounts;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** A user's view of their own logins. A key here is that of the login which made the request. */
@Service
class Sessions {

    private final LoginMapper mapper;
    private final Tokens tokens;
    private final Accounts accounts;
    private final ScriptRunner scripts;
    private final Clock clock;

    Sessions(LoginMapper mapper, Tokens tokens, Accounts accounts, ScriptRunner scripts, Clock clock) {
        this.mapper = mapper;
        this.tokens = tokens;
        this.accounts = accounts;
        this.scripts = scripts;
        this.clock = clock;
    }

    /** The current one, and then the others by their last use. */
    List<Session> list(long userId, String key) {
        List<LoginMapper.Stored> logins = mapper.findOpen(userId);
        Iterator<Optional<Duration>> idleTimes = scripts.runAll(logins.stream()
                        .map(login -> new LoginScripts.IdleTime(login.key()))
                        .toList())
                .iterator();
        List<Session> sessions = new ArrayList<>();
        for (LoginMapper.Stored login : logins) {
            idleTimes
                    .next()
                    .ifPresent(idle -> sessions.add(new Session(
                            login.id(),
                            login.device(),
                            ApiTime.of(clock.millis() - idle.toMillis(), clock),
                            login.key().equals(key))));
        }
        sessions.sort(Comparator.comparing(Session::current)
                .thenComparing(Session::lastUsed)
                .reversed());
        return sessions;
    }

    @Transactional
    void end(long userId, long id) {
        accounts.lock(userId);
        tokens.end(
                userId,
                List.of(mapper.findOpen(userId).stream()
                        .filter(login -> login.id() == id)
                        .findFirst()
                        .orElseThrow(() -> new ApiException(ErrorCode.SESSION_NOT_FOUND, id))
                        .key()));
    }

    @Transactional
    void endOthers(long userId, String key) {
        accounts.lock(userId);
        tokens.endAllBut(userId, key);
    }
}
