package io.tandian.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.common.identity.Sha256;
import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Race;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LoginIT {

    private final String phone = User.newPhone();

    @Test
    void aCodeWorksOnceAlsoWhenLoginsRace() {
        String code = User.codeFor(phone);

        assertThat(Race.of(20, i -> User.logIn(phone, code).status()))
                .containsOnlyOnce(200)
                .containsOnly(200, 400);
    }

    @Test
    void aCodeSurvivesFourWrongTries() {
        String code = User.codeFor(phone);
        Race.of(4, i -> User.logIn(phone, "wrong").assertRefused(400, "CODE_WRONG"));

        assertThat(User.logIn(phone, code).data().asString()).hasSize(64);
    }

    @Test
    void onlyFiveOfManyRacingWrongTriesAreComparedAndThenTheCodeIsDead() {
        String code = User.codeFor(phone);

        assertThat(Race.of(
                        30,
                        i -> User.logIn(phone, "wrong").json().path("errorCode").asString()))
                .filteredOn("CODE_WRONG"::equals)
                .hasSize(5);
        User.logIn(phone, code).assertRefused(400, "CODE_EXPIRED");
    }

    @Test
    void aNumberIsTheSameUserHoweverItIsTyped() {
        String code =
                Request.of("POST /user/code?phone=+86%20191-0000-0001").data().asString();
        String first = User.logIn("19100000001", code).data().asString();
        String second = User.logIn("+86 191 0000 0001", User.codeFor("19100000001"))
                .data()
                .asString();

        assertThat(me("Bearer " + first).data()).isEqualTo(me(second).data());
        assertThat(me(first).data().propertyNames()).containsExactlyInAnyOrder("id", "nickName", "icon");
    }

    @Test
    void aCodeWorksWithFullWidthDigitsAndSpaces() {
        String phone = User.newPhone();
        String typed = inFullWidth(User.codeFor(phone)).replaceFirst("...", " $0 ");

        assertThat(User.logIn(inFullWidth(phone), typed).data().asString()).isNotEmpty();
    }

    @Test
    void logoutEndsOnlyThatLogin() {
        String first = logIn();
        String second = logIn();

        Request.of("POST /user/logout")
                .header("authorization", "Bearer " + first)
                .data();

        me(first).send().assertRefused(401, "LOGIN_REQUIRED");
        me(second).data();
    }

    @Test
    void redisHoldsOnlyTheTokensHashAndEachUseRenewsItsThirtyDays() {
        String token = logIn();
        String key = "tandian:login:" + Sha256.hex(token);
        assertThat(Tandian.<List<String>>redis(redis -> redis.keys("*" + token + "*")))
                .isEmpty();
        assertThat(Tandian.<String>redis(redis -> redis.get(key))).doesNotContain(token);
        Tandian.redis(redis -> redis.expire(key, 100));

        me(token).data();

        assertThat(Duration.ofSeconds(Tandian.redis(redis -> redis.ttl(key))))
                .isCloseTo(Duration.ofDays(30), Duration.ofMinutes(1));
    }

    @Test
    void noLogHoldsAPhoneNumberOrAToken() {
        String token = logIn();
        User.logIn(phone, "wrong");
        Request.of("POST /user/code?phone=" + phone + "&=").send();
        me(token).data();

        for (Part part : List.of(Part.GATEWAY, Part.SOCIAL_SERVICE)) {
            assertThat(Tandian.STACK.logs(part))
                    .allSatisfy(log -> assertThat(log).content(UTF_8).doesNotContain(phone, token));
        }
    }

    private String logIn() {
        return User.logIn(phone, User.codeFor(phone)).data().asString();
    }

    private static Request me(String authorization) {
        return Request.of("GET /user/me").header("authorization", authorization);
    }

    @Test
    void tenWrongCodesLockAPhoneForAQuarterOfAnHourAtMostAndEndNoLogin() {
        String token = logIn();
        for (int guess = 0; guess < 10; guess++) {
            User.codeFor(phone);
            User.logIn(phone, "wrong").assertRefused(400, "CODE_WRONG");
        }

        Reply locked = User.logIn(phone, User.codeFor(phone));

        assertThat(locked.assertRefused(429, "LOGIN_LOCKED")).contains("15");
        assertThat(Integer.parseInt(locked.header("Retry-After"))).isBetween(1, 900);
        me(token).data();
    }

    private static String inFullWidth(String digits) {
        return digits.chars()
                .mapToObj(digit -> Character.toString(digit - '0' + '０'))
                .collect(Collectors.joining());
    }
}
