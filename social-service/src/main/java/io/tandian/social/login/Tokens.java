package io.tandian.social.login;

import io.tandian.common.identity.Login;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.RedisFull;
import io.tandian.platform.redis.ScriptRunner;
import io.tandian.platform.userdata.Erasable;
import io.tandian.social.account.Account;
import io.tandian.social.account.Accounts;
import io.tandian.social.notice.NoticeBoxes;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
public class Tokens implements Erasable {

    private static final int TOKEN_BYTES = 32;

    /** Past this many, a new login ends the user's oldest. */
    private static final int MAX_PER_USER = 1_000;

    private final SecureRandom random = new SecureRandom();
    private final LoginMapper mapper;
    private final Accounts accounts;
    private final NoticeBoxes boxes;
    private final StringRedisTemplate redis;
    private final ScriptRunner scripts;
    private final Generation generation;
    private final JsonMapper json;
    private final Clock clock;

    Tokens(
            LoginMapper mapper,
            Accounts accounts,
            NoticeBoxes boxes,
            StringRedisTemplate redis,
            ScriptRunner scripts,
            Generation generation,
            JsonMapper json,
            Clock clock) {
        this.mapper = mapper;
        this.accounts = accounts;
        this.boxes = boxes;
        this.redis = redis;
        this.scripts = scripts;
        this.generation = generation;
        this.json = json;
        this.clock = clock;
    }

    /** Ends every login of a user whose account is locked. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void endAll(long userId) {
        endAllBut(userId, "");
    }

    /** Has every login of a locked account checked again at its next use, which gives it the user's phone and role. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void outdateAll(Account account) {
        String unchecked = json.writeValueAsString(new Login(account.id(), account.phone(), false, ""));
        scripts.runAll(openKeys(account.id())
                .map(key -> new LoginScripts.Replace(key, unchecked))
                .toList());
    }

    @Override
    public boolean eraseSome(long userId) {
        mapper.deleteAll(userId);
        return false;
    }

    /** It also ends logins of the first release that have no row yet. */
    @Transactional(propagation = Propagation.MANDATORY)
    void endAllBut(long userId, String keptKey) {
        end(userId, openKeys(userId).filter(key -> !key.equals(keptKey)).toList());
        mapper.markEnded(userId);
    }

    @Transactional(propagation = Propagation.MANDATORY)
    void end(long userId, List<String> keys) {
        if (!keys.isEmpty()) {
            redis.delete(keys);
            mapper.end(keys, clock.millis());
            // So that the streams of these logins end too.
            boxes.lockAndSignal(userId);
        }
    }

    @Transactional(propagation = Propagation.MANDATORY)
    String issue(Account locked, String device) {
        byte[] bytes = new byte[TOKEN_BYTES];
        random.nextBytes(bytes);
        String token = HexFormat.of().formatHex(bytes);
        String key = Login.key(token);
        mapper.deleteEnded(locked.id(), clock.millis() - Login.IDLE_LIMIT.toMillis());
        end(locked.id(), openKeys(locked.id()).skip(MAX_PER_USER - 1).toList());
        mapper.insert(key, locked.id(), device, clock.millis());
        redis.opsForValue().set(key, json.writeValueAsString(checked(key, locked)), Login.IDLE_LIMIT);
        return token;
    }

    /** The login under the key as it is now, or nothing if it has ended. One of the first release gets its row here. */
    @Transactional
    Optional<Login> check(String key) {
        String value = redis.opsForValue().get(key);
        if (value == null) {
            return Optional.empty();
        }
        Login stored = json.readValue(value, Login.class);
        Account account = accounts.lock(stored.userId());
        Optional<Boolean> isOpen = mapper.isOpen(key);
        if (!isOpen.orElse(stored.checkedIn() == null && !account.loginsEnded())) {
            redis.delete(key);
            return Optional.empty();
        }
        Login login = checked(key, account);
        if (isOpen.isEmpty()) {
            // Redis is told at the next check. Until the row is committed, a ban could not find this login.
            mapper.insert(key, account.id(), "", clock.millis());
            return Optional.of(login);
        }
        return Optional.of(RedisFull.orElse(() -> replace(key, login), () -> login));
    }

    @Transactional
    void revoke(long userId, String key) {
        accounts.lock(userId);
        // A login of the first release may have no row yet.
        mapper.insert(key, userId, "", clock.millis());
        end(userId, List.of(key));
    }

    private Stream<String> openKeys(long userId) {
        return mapper.findOpen(userId).stream().map(LoginMapper.Stored::key);
    }

    private Login checked(String key, Account account) {
        return new Login(account.id(), account.phone(), account.moderator(), generation.of(key));
    }

    private Login replace(String key, Login login) {
        scripts.run(new LoginScripts.Replace(key, json.writeValueAsString(login)));
        return login;
    }
}
