package io.tandian.social.login;

import static java.util.Objects.requireNonNullElse;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ApiTime;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.identity.Login;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.RedisFull;
import io.tandian.social.account.Account;
import io.tandian.social.account.Accounts;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/**
 * Login tokens. The gateway reads what is written here; see {@link Login}.
 *
 * <p>Redis is written under the account's lock and before the commit. So a check cannot put back what a ban has just
 * taken away, and a process that dies midway leaves at worst a login that is ended or is checked once more.
 */
@Service
public class Tokens {

    private static final int TOKEN_BYTES = 32;

    /** Past this many, a new login ends the user's oldest. */
    private static final int MAX_PER_USER = 1_000;

    private final SecureRandom random = new SecureRandom();
    private final LoginMapper mapper;
    private final Accounts accounts;
    private final StringRedisTemplate redis;
    private final Generation generation;
    private final JsonMapper json;
    private final Clock clock;

    Tokens(
            LoginMapper mapper,
            Accounts accounts,
            StringRedisTemplate redis,
            Generation generation,
            JsonMapper json,
            Clock clock) {
        this.mapper = mapper;
        this.accounts = accounts;
        this.redis = redis;
        this.generation = generation;
        this.json = json;
        this.clock = clock;
    }

    /** Ends every login of a user whose account is locked. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void endAll(long userId) {
        redis.delete(mapper.findKeys(userId));
        mapper.deleteAll(userId);
        mapper.markEnded(userId);
    }

    /** Has every login of a user whose account is locked checked again at its next use, which gives it the user's role. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void outdateAll(Account account) {
        mapper.findKeys(account.id()).forEach(key -> replace(key, new Login(account.id(), account.phone(), false, "")));
    }

    /** Refuses a banned user, and tells them why. */
    @Transactional
    String issue(long userId) {
        Account account = accounts.lock(userId);
        requireNotBanned(account);
        byte[] bytes = new byte[TOKEN_BYTES];
        random.nextBytes(bytes);
        String token = HexFormat.of().formatHex(bytes);
        String key = Login.key(token);
        mapper.findKeys(userId).stream().skip(MAX_PER_USER - 1).forEach(this::end);
        mapper.insert(key, userId, clock.millis());
        redis.opsForValue().set(key, json.writeValueAsString(checked(key, account)), Login.IDLE_LIMIT);
        return token;
    }

    /** The login under the key as it is now, or nothing if it has ended. One of the first release gets its row here. */
    @Transactional
    Optional<Login> check(String key) {
        Login stored = read(key);
        if (stored == null) {
            return Optional.empty();
        }
        Account account = accounts.lock(stored.userId());
        if (!mapper.exists(key)) {
            if (stored.checkedIn() != null || account.loginsEnded()) {
                redis.delete(key);
                return Optional.empty();
            }
            mapper.insert(key, account.id(), clock.millis());
            // Redis is told at the next check. Until the row is committed, a ban could not find this login.
            return Optional.of(checked(key, account));
        }
        Login login = checked(key, account);
        return Optional.of(RedisFull.orElse(() -> replace(key, login), () -> login));
    }

    @Transactional
    void revoke(long userId, String authorization) {
        accounts.lock(userId);
        end(Login.key(authorization));
    }

    private void end(String key) {
        redis.delete(key);
        mapper.delete(key);
    }

    private Login checked(String key, Account account) {
        return new Login(account.id(), account.phone(), account.moderator(), generation.of(key));
    }

    private @Nullable Login read(String key) {
        String stored = redis.opsForValue().get(key);
        return stored == null ? null : json.readValue(stored, Login.class);
    }

    /** A login that has expired stays gone. */
    private Login replace(String key, Login login) {
        redis.opsForValue().setIfPresent(key, json.writeValueAsString(login), Login.IDLE_LIMIT);
        return login;
    }

    private void requireNotBanned(Account account) {
        if (account.banned()) {
            String reason = requireNonNullElse(account.banReason(), "-");
            throw account.bannedUntil() == null
                    ? new ApiException(ErrorCode.BANNED, reason)
                    : new ApiException(
                            ErrorCode.BANNED_UNTIL,
                            reason,
                            ApiTime.of(account.bannedUntil(), clock).toString().replace('T', ' '));
        }
    }
}
