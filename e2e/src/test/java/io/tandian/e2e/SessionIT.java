package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.common.identity.Login;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Sessions, and a new phone number. */
class SessionIT {

    private static final String IPHONE =
            "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";

    private final User user = User.create();

    @Test
    void sessionsAreListedByDeviceAndLastUseAndOneCanBeEnded() {
        String stolen = logInWith(IPHONE);
        Tandian.redis(redis -> redis.pexpire(Login.key(stolen), Login.IDLE_LIMIT.minusDays(2)));

        JsonNode sessions = user.call("GET /user/sessions").data();

        assertThat(sessions.findValues("current")).map(JsonNode::asBoolean).containsExactly(true, false);
        assertThat(sessions.at("/1/device").asString()).isEqualTo("Safari, iPhone");
        assertThat(Duration.between(
                        LocalDateTime.parse(sessions.at("/1/lastUsed").asString()),
                        LocalDateTime.parse(sessions.at("/0/lastUsed").asString())))
                .isBetween(Duration.ofHours(47), Duration.ofHours(49));
        String end = "DELETE /user/sessions/" + sessions.at("/1/id");
        User.create().call(end).send().assertRefused(404, "SESSION_NOT_FOUND");
        assertThat(statusWith(stolen)).isEqualTo(200);
        user.call(end).data();
        assertThat(List.of(stolen, user.token())).map(SessionIT::statusWith).containsExactly(401, 200);
    }

    @Test
    void endingTheOthersReachesTokensOfTheFirstReleaseThatWereNeverSeen() {
        List<String> others = List.of(logInWith("curl/8"), tokenOfFirstRelease(), tokenOfFirstRelease());
        assertThat(statusWith(others.get(1))).isEqualTo(200);
        assertThat(user.call("GET /user/sessions").data().findValuesAsString("device"))
                .contains("curl/8", "")
                .hasSize(3);

        user.call("DELETE /user/sessions").data();

        assertThat(others).map(SessionIT::statusWith).containsOnly(401);
        assertThat(user.call("GET /user/sessions").data()).hasSize(1);
    }

    @Test
    void anEndedSessionOfEitherReleaseStaysEndedWhenAnOldCopyOfRedisHasIt() {
        for (String token : List.of(logInWith(""), tokenOfFirstRelease())) {
            String copy = Tandian.redis(redis -> redis.get(Login.key(token)));
            Request.of("POST /user/logout").header("authorization", token).data();

            // A Redis that has restarted has another generation.
            Tandian.redis(redis -> redis.set(Login.key(token), copy.replace("tandian:", "earlier:")));

            assertThat(statusWith(token)).isEqualTo(401);
        }
    }

    @Test
    void aNewNumberKeepsTheAccountEndsTheOtherSessionsAndFreesTheOldNumber() {
        String stolen = logInWith("");
        String phone = User.newPhone();
        String oldCode = user.call("POST /user/me/code").data().asString();
        String code = User.codeFor(phone);

        change(user.token(), phone, code, "wrong").assertRefused(400, "OLD_CODE_INVALID");
        change(user.token(), phone, "wrong", oldCode).assertRefused(400, "CODE_WRONG");
        change(user.token(), user.phone(), code, oldCode).assertRefused(400, "PHONE_UNCHANGED");
        change(user.token(), "+86 " + phone, code, oldCode).data();

        assertThat(List.of(stolen, user.token())).map(SessionIT::statusWith).containsExactly(401, 200);
        assertThat(User.withPhone(phone).id()).isEqualTo(user.id());
        user.forgetToken();
        assertThat(User.withPhone(user.phone()).id()).isNotEqualTo(user.id());
    }

    @Test
    void thatANumberIsTakenIsToldOnlyAfterItsCodeWasRight() {
        String taken = User.create().phone();
        String oldCode = User.codeFor(user.phone());
        String code = User.codeFor(taken);

        change(user.token(), taken, "wrong", oldCode).assertRefused(400, "CODE_WRONG");
        change(user.token(), taken, code, oldCode).assertRefused(409, "PHONE_TAKEN");
    }

    @Test
    void adminRightsFollowTheConfiguredNumber() {
        User admin = User.admin();
        String away = User.newPhone();

        change(admin.token(), away, User.codeFor(away), User.codeFor(admin.phone()))
                .data();
        Reply meanwhile = admin.call("GET /admin/words").send();
        change(admin.token(), admin.phone(), User.codeFor(admin.phone()), User.codeFor(away))
                .data();

        meanwhile.assertRefused(403, "ADMIN_REQUIRED");
        assertThat(admin.call("GET /admin/words").send().status()).isEqualTo(200);
    }

    private static Reply change(String token, String phone, String code, String oldCode) {
        return Request.of("PUT /user/phone")
                .header("authorization", token)
                .json(Map.of("phone", phone, "code", code, "oldCode", oldCode))
                .send();
    }

    private String logInWith(String userAgent) {
        return Request.of("POST /user/login")
                .header("User-Agent", userAgent)
                .json(Map.of("phone", user.phone(), "code", User.codeFor(user.phone())))
                .data()
                .asString();
    }

    private String tokenOfFirstRelease() {
        String token = UUID.randomUUID().toString();
        Tandian.redis(redis ->
                redis.set(Login.key(token), "{\"userId\":%d,\"phone\":\"%s\"}".formatted(user.id(), user.phone())));
        return token;
    }

    private static int statusWith(String token) {
        return Request.of("GET /user/me").header("authorization", token).send().status();
    }
}
