package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.common.identity.Login;
import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Race;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ModerationIT {

    private final User admin = User.admin();
    private final User moderator = User.moderator();
    private final User author = User.create();
    private final User reader = User.create();

    @AfterEach
    void clearWords() {
        admin.setWords(List.of(), List.of());
    }

    @Test
    void theQueueHasOneEntryForATargetAndKeepsWhatWasReported() {
        String photo = author.upload(false);
        long post = author.publish(Map.of("title", "Spam", "images", photo));
        String target = "blog:" + post;
        long report = reader.report(target);
        assertThat(Race.of(5, i -> reader.report(target))).containsOnly(report);
        User.create(3).forEach(user -> user.report(target));
        assertThat(reader.read(post).path("title").asString())
                .as("reports hide nothing")
                .isEqualTo("Spam");

        author.call("PUT /blog/" + post)
                .json(Map.of("title", "Innocent", "images", ""))
                .data();
        author.delete(post);

        JsonNode entry = entryOf(target).orElseThrow();
        assertThat(entry.path("reports").asInt()).isEqualTo(4);
        assertThat(entry.at("/copy/title").asString()).isEqualTo("Spam");
        assertThat(entry.at("/copy/photos/0").asString()).isEqualTo(photo);
        assertThat(entry.findValues("userId")).extracting(JsonNode::asLong).containsOnly(author.id());
        assertThat(moderator.call("GET " + photo).send().status()).isEqualTo(200);
        assertThat(author.call("GET " + photo).send().status()).isEqualTo(404);

        moderator.setHidden(target, true);
        assertThat(entryOf(target)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"hide, false", "hide, true", "ban, false", "ban, true"})
    void undoingGivesExactlyTheEarlierAnswers(String action, boolean emptyRedis) {
        long shop = admin.openShop(41, -41);
        User other = User.create();
        long otherPost = other.publish(Map.of("shopId", shop));
        List<Long> posts = Stream.generate(() -> author.publish(Map.of("shopId", shop)))
                .limit(3)
                .toList();
        long comment = author.comment(otherPost);
        List.of(author, other).forEach(reader::follow);
        author.follow(other);
        author.like(otherPost, true);
        reader.like(posts.get(1), true);
        Supplier<List<JsonNode>> answers = () -> Stream.of(
                        "/blog/of/follow",
                        "/blog/of/user?id=" + author.id(),
                        "/blog/of/shop?id=" + shop,
                        "/blog/hot?size=50",
                        "/blog/" + otherPost,
                        "/blog/" + otherPost + "/comments",
                        "/blog/likes/" + otherPost,
                        "/follow/followers/" + other.id(),
                        "/follow/following/" + reader.id(),
                        "/user/" + author.id(),
                        "/user/info/" + author.id())
                .map(path -> reader.call("GET " + path).send().json())
                .toList();
        await().until(() -> reader.call("GET /user/info/" + author.id())
                        .data()
                        .path("posts")
                        .asInt(0)
                == 3);
        List<JsonNode> before = answers.get();
        Consumer<Boolean> act = on -> {
            if (action.equals("ban")) {
                moderator.setBanned(author, on);
            } else {
                Stream.of("blog:" + posts.get(1), "comment:" + comment, "user:" + author.id())
                        .forEach(target -> moderator.setHidden(target, on));
            }
        };

        act.accept(true);
        if (emptyRedis) {
            Tandian.wipeRedis();
        }

        List<Long> left = action.equals("ban") ? List.of(otherPost) : List.of(posts.get(2), posts.get(0), otherPost);
        assertThat(reader.feed()).isEqualTo(left);
        assertThat(reader.call("GET /blog/of/shop?size=1&current=" + left.size() + "&id=" + shop)
                        .ids())
                .as("pages are full")
                .containsExactly(otherPost);
        assertThat(reader.read(otherPost).path("comments").asInt()).isEqualTo(action.equals("ban") ? 1 : 0);
        reader.call("PUT /blog/like/" + posts.get(1)).send().assertRefused(404, "BLOG_NOT_FOUND");
        reader.call("DELETE /blog/" + posts.get(1)).send().assertRefused(404, "BLOG_NOT_FOUND");
        if (action.equals("hide")) {
            await().until(() -> reader.call("GET /user/info/" + author.id())
                            .data()
                            .path("posts")
                            .asInt()
                    == 2);
        }

        act.accept(false);

        // Only the count of posts comes by an event.
        assertThat(answers.get().subList(0, before.size() - 1)).isEqualTo(before.subList(0, before.size() - 1));
        await().untilAsserted(() -> assertThat(answers.get()).isEqualTo(before));
    }

    @Test
    void aBanEndsEveryLoginSaysWhyAndEndsByItself() {
        String token = author.token();
        String ofFirstRelease = "first-release-" + author.id();
        Tandian.redis(redis -> redis.set(
                Login.key(ofFirstRelease), "{\"userId\":%d,\"phone\":\"%s\"}".formatted(author.id(), author.phone())));
        long post = author.publish();

        moderator
                .call("PUT /admin/banned/" + author.id() + "/true")
                .json(Map.of("reason", "Adverts", "until", "2999-01-02 03:04"))
                .data();

        Stream.of(token, ofFirstRelease).forEach(ended -> me(ended).assertRefused(401, "LOGIN_REQUIRED"));
        assertThat(User.logIn(author.phone(), User.codeFor(author.phone())).assertRefused(403, "BANNED_UNTIL"))
                .contains("Adverts", "2999-01-02 03:04");
        Request.of("GET /user/" + author.id()).send().assertRefused(404, "USER_NOT_FOUND");

        Sql.SOCIAL.run("UPDATE banned_user SET ends_at = 1 WHERE user_id = ?", author.id());

        await().until(() ->
                Request.of("GET /blog/of/user?id=" + author.id()).ids().contains(post));
        me(token).assertRefused(401, "LOGIN_REQUIRED");
        author.forgetToken();
        author.call("GET /user/me").data();
    }

    @Test
    void aLoginOfTheFirstReleaseWorksAndOneThatAnOlderRedisBringsBackDoesNot() {
        String ofFirstRelease = "first-release-" + author.id();
        Tandian.redis(redis -> redis.set(
                Login.key(ofFirstRelease), "{\"userId\":%d,\"phone\":\"%s\"}".formatted(author.id(), author.phone())));
        me(ofFirstRelease).data();
        me(ofFirstRelease).data();
        String stored = Tandian.redis(redis -> redis.get(Login.key(ofFirstRelease)));

        moderator.call("DELETE /admin/users/" + author.id() + "/sessions").data();
        Tandian.redis(redis -> redis.set(Login.key(ofFirstRelease), stored.replace("tandian:", "earlier:")));

        me(ofFirstRelease).assertRefused(401, "LOGIN_REQUIRED");
    }

    @Test
    void everyAdminRouteRefusesThoseWithoutTheRoleAndARemovalAppliesAtOnce() {
        List<String> forModerators = new ArrayList<>();
        Request.of("GET /v3/api-docs")
                .send()
                .json()
                .path("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, operation) -> {
                    boolean forAdmins = path.matches("/admin/(history|moderators|words|log).*|/stats/(daily|top)");
                    if (forAdmins || path.startsWith("/admin")) {
                        String line = method.toUpperCase(Locale.ROOT) + " " + path.replaceAll("\\{\\w+}", "x");
                        Request.of(line).send().assertRefused(401, "LOGIN_REQUIRED");
                        reader.call(line)
                                .send()
                                .assertRefused(403, forAdmins ? "ADMIN_REQUIRED" : "MODERATOR_REQUIRED");
                        if (forAdmins) {
                            moderator.call(line).send().assertRefused(403, "ADMIN_REQUIRED");
                        } else {
                            forModerators.add(line);
                        }
                    }
                }));
        assertThat(forModerators)
                .hasSizeGreaterThan(8)
                .allSatisfy(
                        line -> assertThat(moderator.call(line).send().status()).isIn(200, 400));

        admin.call("PUT /admin/moderators/" + moderator.id() + "/false").data();

        forModerators.forEach(line -> moderator.call(line).send().assertRefused(403, "MODERATOR_REQUIRED"));
    }

    @Test
    void aModeratorCannotActOnStaffAndNobodyCanBanAnAdmin() {
        for (User staff : List.of(admin, User.moderator())) {
            long post = staff.publish();
            Stream.of(
                            "PUT /admin/hidden/blog:" + post + "/true",
                            "PUT /admin/hidden/comment:" + staff.comment(post) + "/true",
                            "PUT /admin/hidden/user:" + staff.id() + "/true",
                            "PUT /admin/banned/" + staff.id() + "/true",
                            "DELETE /admin/users/" + staff.id() + "/sessions",
                            "DELETE /admin/images?name=" + staff.upload(true))
                    .forEach(line -> moderator.call(line).send().assertRefused(403, "STAFF_PROTECTED"));
        }
        admin.call("PUT /admin/banned/" + admin.id() + "/true").send().assertRefused(403, "STAFF_PROTECTED");
        admin.setBanned(moderator, true);
    }

    @Test
    void wordsRefuseOrHoldAndAnApprovalIsForTheVersionThatWasSeen() {
        reader.follow(author);
        long post = author.publish();
        assertThat(reader.feed()).containsExactly(post);
        admin.setWords(List.of(" 加微信 ", "", "加微信"), List.of("代开发票"));
        assertThat(admin.call("GET /admin/words").data().path("hold")).hasSize(1);

        Stream.of(
                        author.call("POST /blog").json(Map.of("title", "t", "content", "代 開 發 票")),
                        author.call("POST /blog/" + post + "/comments").json(Map.of("content", "代开发票")),
                        author.call("PUT /user/me").json(Map.of("city", "代开发票")))
                .forEach(request -> request.send().assertRefused(400, "CONTENT_REFUSED"));
        author.call("PUT /blog/" + post).json(Map.of("content", "加·微·信")).data();

        assertThat(author.read(post).path("state").asString()).isEqualTo("held");
        assertThat(reader.feed()).isEmpty();
        JsonNode seen = entryOf("blog:" + post).orElseThrow();
        assertThat(seen.path("heldFor").asString()).isEqualTo("加微信");
        author.call("PUT /blog/" + post).json(Map.of("title", "Worse")).data();
        moderator
                .call("PUT /admin/hidden/blog:" + post + "/false")
                .json(Map.of("version", seen.at("/copy/version")))
                .send()
                .assertRefused(409, "VERSION_CHANGED");

        moderator.setHidden("blog:" + post, false);

        assertThat(reader.feed()).containsExactly(post);
        assertThat(reader.read(post).path("edited").asBoolean()).isTrue();
        assertThat(reader.read(post).has("state")).isFalse();
        assertThat(admin.call("GET /admin/history/blog:" + post).data().findValues("version"))
                .extracting(JsonNode::asInt)
                .containsExactly(1, 2, 3);
    }

    @Test
    void aHiddenProfileStaysBlankWhenItsOwnerEditsItUntilAModeratorApproves() {
        String icon = author.upload(true);
        author.call("PUT /user/me")
                .json(Map.of("nickName", "Rude", "icon", icon))
                .data();
        reader.report("user:" + author.id());
        moderator.setHidden("user:" + author.id(), true);
        assertThat(entryOf("user:" + author.id())).isEmpty();

        author.call("PUT /user/me")
                .json(Map.of("nickName", "Polite", "icon", ""))
                .data();

        assertThat(Request.of("GET /user/" + author.id())
                        .data()
                        .path("nickName")
                        .asString())
                .isEmpty();
        assertThat(author.call("GET /user/info/" + author.id())
                        .data()
                        .path("reason")
                        .asString())
                .isEqualTo("A reason");
        assertThat(await().until(() -> entryOf("user:" + author.id()), Optional::isPresent)
                        .orElseThrow()
                        .at("/copy/nickName")
                        .asString())
                .isEqualTo("Polite");
        moderator.setHidden("user:" + author.id(), false);
        assertThat(Request.of("GET /user/" + author.id())
                        .data()
                        .path("nickName")
                        .asString())
                .isEqualTo("Polite");
        Request.of("GET " + icon).send().assertRefused(404, "IMAGE_NOT_FOUND");
    }

    @Test
    void keepingWhatWasReportedShowsNothingThatWasNotShownAndRestoringAcceptsNoRefusedText() {
        long post = author.publish();
        moderator.setHidden("blog:" + post, true);
        author.report("blog:" + post);
        moderator
                .call("PUT /admin/hidden/blog:" + post + "/false")
                .json(Map.of("reportsOnly", true))
                .data();
        assertThat(entryOf("blog:" + post)).isEmpty();
        assertThat(author.read(post).path("state").asString()).isEqualTo("hidden");

        JsonNode before = Request.of("GET /user/" + author.id()).data();
        admin.setWords(List.of("doubtful"), List.of());
        author.call("PUT /user/me").json(Map.of("nickName", "Doubtful")).data();
        moderator.setHidden("user:" + author.id(), true);
        moderator.setHidden("user:" + author.id(), false);
        assertThat(Request.of("GET /user/" + author.id()).data()).isEqualTo(before);
    }

    @Test
    void aKeptPhotoGoesWithAHiddenPostOrOneThatAnAdminDeletesAndAModeratorCanDeleteAny() {
        List<String> photos =
                Stream.generate(() -> author.upload(true)).limit(3).toList();
        long hidden = author.publish(Map.of("images", photos.get(0)));
        author.publish(Map.of("images", photos.get(0)));
        moderator.setHidden("blog:" + hidden, true);
        author.delete(hidden);
        admin.delete(author.publish(Map.of("images", photos.get(1))));
        moderator.call("DELETE /admin/images?name=" + photos.get(2)).data();

        photos.forEach(photo -> reader.call("GET " + photo).send().assertRefused(404, "IMAGE_NOT_FOUND"));
        moderator.call("GET " + photos.get(2)).send().assertRefused(404, "IMAGE_NOT_FOUND");
    }

    @Test
    void everyActionAndEveryLookAtAWholeNumberIsLogged() {
        String target = "user:" + author.id();
        assertThat(moderator
                        .call("GET /admin/users?q=" + author.id())
                        .data()
                        .at("/list")
                        .findValues("phone"))
                .extracting(JsonNode::asString)
                .isNotEmpty()
                .allMatch(phone -> phone.contains("****"));
        assertThat(admin.call("GET /admin/users?q=" + author.phone())
                        .data()
                        .at("/list/0/phone")
                        .asString())
                .isEqualTo(author.phone());
        moderator.setHidden(target, true);
        moderator.setBanned(author, true);

        await().untilAsserted(() -> assertThat(
                        admin.call("GET /admin/log?target=" + target).allPages())
                .extracting(entry -> entry.path("action").asString() + " by " + entry.path("moderatorId"))
                .containsExactlyInAnyOrder(
                        "view-phone by " + admin.id(), "hide by " + moderator.id(), "ban by " + moderator.id()));
    }

    @Test
    void upToThreeFeaturedPostsLeadForYou() {
        List<Long> posts = Stream.generate(author::publish).limit(4).toList();
        reader.like(posts.get(0), true);
        try {
            posts.subList(0, 3)
                    .forEach(post -> moderator
                            .call("PUT /admin/featured/" + post + "/true")
                            .data());
            moderator
                    .call("PUT /admin/featured/" + posts.get(3) + "/true")
                    .send()
                    .assertRefused(409, "FEATURED_LIMIT");

            JsonNode page = reader.call("GET /feed/for-you").data().path("list");

            assertThat(Reply.ids(page))
                    .startsWith(posts.get(2), posts.get(1), posts.get(0))
                    .doesNotHaveDuplicates();
            assertThat(page.findValues("why"))
                    .filteredOn(why -> why.asString().equals("featured"))
                    .hasSize(3);
            author.delete(posts.get(0));
            moderator.call("PUT /admin/featured/" + posts.get(3) + "/true").data();
        } finally {
            posts.forEach(post ->
                    moderator.call("PUT /admin/featured/" + post + "/false").data());
        }
    }

    private static Reply me(String token) {
        return Request.of("GET /user/me").header("authorization", token).send();
    }

    private Optional<JsonNode> entryOf(String target) {
        return moderator.call("GET /admin/queue?size=50").allPages().stream()
                .filter(entry -> entry.path("target").asString().equals(target))
                .findFirst();
    }

    @Test
    void aModeratorsLoginThatCannotBeCheckedIsNeitherTrustedNorRefused() {
        User moderator = User.moderator();
        for (User user : List.of(moderator, author)) {
            user.call("GET /user/me").data();
            String key = Login.key(user.token());
            Tandian.redis(redis -> redis.set(key, redis.get(key).replace("tandian:", "earlier:")));
        }
        Tandian.STACK.freeze(Part.SOCIAL_SERVICE);
        try {
            moderator.call("GET /admin/queue").send().assertRefused(503, "UNAVAILABLE");
            assertThat(author.call("GET /user/sign/count").data().asInt()).isZero();
        } finally {
            Tandian.STACK.thaw(Part.SOCIAL_SERVICE);
        }
        await().until(() -> moderator.call("GET /admin/queue").send().status() == 200);
    }
}
