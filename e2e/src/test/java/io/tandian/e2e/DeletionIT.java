package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatObject;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import io.tandian.common.blog.BlogEdited;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.blog.CommentChanged;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.PostTitle;
import io.tandian.common.event.EventType;
import io.tandian.common.moderation.AccountChanged;
import io.tandian.common.moderation.Content;
import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.moderation.Verdict;
import io.tandian.common.moderation.Version;
import io.tandian.common.social.AvoidanceChanged;
import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.Stores;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class DeletionIT {

    private final User user = User.create();
    private final User friend = User.create();
    private final String mark = "mark" + UUID.randomUUID().toString().substring(0, 8);

    @Test
    void theUserIsOutOfSightAndLoggedOutAtOnceAndALoginUndoesIt() {
        long post = user.publish();
        friend.follow(user);
        String token = user.token();
        user.call("POST /user/deletion").json(Map.of("code", "000000")).send().assertRefused(400, "CODE_EXPIRED");

        String eraseTime = user.requestDeletion().path("eraseTime").asString();

        assertThat(LocalDateTime.parse(eraseTime)
                        .atZone(ZoneId.of("Asia/Shanghai"))
                        .toInstant())
                .isCloseTo(Instant.now().plus(Duration.ofDays(7)), within(5, ChronoUnit.MINUTES));
        Request.of("GET /user/me").header("authorization", token).send().assertRefused(401, "LOGIN_REQUIRED");
        assertThat(friend.feed()).isEmpty();
        assertThat(user.call("GET /blog/of/me").ids()).containsExactly(post);
        assertThat(friend.feed()).containsExactly(post);
        assertThat(Sql.SOCIAL.number("SELECT COUNT(*) FROM leaving_user WHERE user_id = ?", user.id()))
                .isZero();
    }

    @Test
    void nothingIsLeftButWhatTheManualListsEvenAfterACrashAndALateEvent() throws IOException {
        long friendsPost = friend.publish();
        long reply = leaveTraces(friendsPost);
        List<String> traces = List.of(mark, user.phone(), "blogs/" + user.id() + "/");
        assertThat(Stores.holding(traces))
                .contains("account", "post", "post_comment", "image", "content_version", "report", "login");

        user.requestDeletion();
        user.endWait();
        await().until(() -> livePosts() < 300);
        Tandian.STACK.kill(Part.BLOG_SERVICE);
        assertThat(livePosts()).as("posts that were left at the crash").isPositive();
        Tandian.STACK.resume(Part.BLOG_SERVICE);
        List.of(Sql.SOCIAL, Sql.BLOG, Sql.STATS).forEach(this::awaitErasure);
        deliverLateEvents();

        assertThat(Stores.holding(traces)).isEmpty();
        assertThat(Stores.tablesOfUsers(Optional.of(user.id()))).isSubsetOf(tablesInManual("Keeps"));
        assertThatObject(friend.read(friendsPost))
                .returns(0, post -> post.path("liked").asInt())
                .returns(1, post -> post.path("comments").asInt());
        assertThat(friend.call("GET /blog/" + friendsPost + "/comments?").idsOnAllPages())
                .containsExactly(reply);
        assertThatObject(friend.info(friend))
                .returns(0, info -> info.path("fans").asInt())
                .returns(0, info -> info.path("followee").asInt());
        User.admin().call("GET /user/" + user.id()).send().assertRefused(404, "USER_NOT_FOUND");
        User again = User.withPhone(user.phone());
        assertThat(again.id()).isNotEqualTo(user.id());
        assertThat(again.call("GET /blog/of/me").ids()).isEmpty();
    }

    @Test
    void theManualSaysWhatBecomesOfEveryTableThatNamesAUser() throws IOException {
        assertThat(Stores.tablesOfUsers(Optional.empty())).isSubsetOf(tablesInManual("(Keeps|Erases)"));
    }

    @Test
    void aLoginThatABanRefusesStillUndoesTheDeletion() {
        user.requestDeletion();
        User.admin().setBanned(user, true);

        User.logIn(user.phone(), User.codeFor(user.phone())).assertRefused(403, "BANNED");

        User.admin().setBanned(user, false);
        assertThat(friend.info(user).path("userId").asLong()).isEqualTo(user.id());
    }

    @Test
    void aReportKeepsItsCopyAndABanOutlivesTheAccount() {
        User admin = User.admin();
        String photo = user.upload(false);
        long post = user.publish(Map.of("title", mark, "images", photo));
        friend.report("blog:" + post);
        user.requestDeletion();
        admin.setBanned(user, true);

        user.endWait();
        awaitErasure(Sql.BLOG);

        assertThat(Stores.holding(List.of(mark))).containsExactly("content_version");
        assertThat(admin.call("GET " + photo).send().status()).isEqualTo(200);
        assertThat(Request.of("GET " + photo).send().status()).isEqualTo(404);
        User.moderator().setHidden("blog:" + post, true);
        User.logIn(user.phone(), User.codeFor(user.phone())).assertRefused(403, "BANNED");
        admin.setBanned(user, false);
        assertThat(User.withPhone(user.phone()).id()).isNotEqualTo(user.id());
    }

    /** Returns the id of a friend's reply to the user. */
    private long leaveTraces(long friendsPost) {
        user.call("PUT /user/me")
                .json(Map.of("nickName", mark, "introduce", mark, "icon", user.upload(true)))
                .data();
        user.call("PUT /user/me").json(Map.of("city", mark)).data();
        Request.of("POST /user/login")
                .header("User-Agent", mark)
                .json(Map.of("phone", user.phone(), "code", User.codeFor(user.phone())))
                .data();
        String photo = user.upload(false);
        long post = user.publish(Map.of("title", mark, "images", photo));
        user.call("PUT /blog/" + post).json(Map.of("content", mark)).data();
        Request.of("GET " + photo + "?w=100").send();
        friend.like(friend.read(post).path("id").asLong(), true);
        Sql.BLOG.run(
                "INSERT INTO post (user_id, title, content, images, created_at, updated_at) SELECT ?, ?, 'c', '', n, 0 FROM "
                        + Sql.NUMBERS + " WHERE n < 300",
                user.id(),
                mark);

        long goneSince = friend.publish();
        for (long id : List.of(goneSince, friendsPost)) {
            List.of(true, false, true).forEach(like -> user.like(id, like));
        }
        user.call("POST /blog/" + goneSince + "/comments")
                .header("Idempotency-Key", "once")
                .json(Map.of("content", mark))
                .data();
        friend.delete(goneSince);
        long comment = user.call("POST /blog/" + friendsPost + "/comments")
                .json(Map.of("content", mark))
                .data()
                .asLong();
        user.call("PUT /feed/not-interested/" + friendsPost + "/true").data();
        user.call("POST /reports")
                .json(Map.of("target", "blog:" + friendsPost, "reason", "other", "text", mark))
                .data();
        user.call("POST /user/sign").data();
        user.follow(friend);
        friend.follow(user);
        friend.setMuted(user, true);
        user.setBlocked(User.create(), true);
        await().until(() ->
                Sql.BLOG.number("SELECT COUNT(*) FROM avoidance_copy WHERE ? IN (user_id, other_id)", user.id()) == 2);
        await().until(() -> Stores.holding(List.of(mark)).containsAll(List.of("notice_act", "post_title")));
        return friend.call("POST /blog/" + friendsPost + "/comments")
                .json(Map.of("content", "A reply", "parentId", comment))
                .data()
                .asLong();
    }

    /** The last one is logged even so, which tells that it has arrived. */
    private void deliverLateEvents() {
        Version text = new Version(1, user.id(), 0, Content.ofProfile(mark, "", null, null));
        ModeratorActed cause =
                ModeratorActed.now(Clock.systemUTC(), 1, ModeratorActed.Action.KEEP, "user:" + user.id(), null);
        send(Sql.BLOG, BlogPublished.TYPE, new BlogPublished(user.id(), new Position(1, 700_000_000)));
        send(Sql.BLOG, BlogEdited.TYPE, new BlogEdited(new PostTitle(700_000_000, user.id(), 2, mark)));
        send(
                Sql.BLOG,
                CommentChanged.TYPE,
                new CommentChanged(700_000_000, user.id(), 1, friend.id(), null, 1, System.currentTimeMillis(), mark));
        send(Sql.SOCIAL, AvoidanceChanged.TYPE, new AvoidanceChanged(friend.id(), user.id(), false, true, 1));
        send(
                Sql.SOCIAL,
                AccountChanged.TYPE,
                new AccountChanged(
                        user.id(),
                        1_000,
                        false,
                        false,
                        text,
                        new AccountChanged.Withheld(text, Verdict.unchecked("")),
                        text,
                        cause));
        await().until(() -> Sql.BLOG.number(
                                "SELECT COUNT(*) FROM moderation_log WHERE action_id = ?",
                                cause.id().toString())
                        == 1
                && Sql.BLOG.number("SELECT COUNT(*) FROM outbox") + Sql.SOCIAL.number("SELECT COUNT(*) FROM outbox")
                        == 0);
    }

    private static <E> void send(Sql from, EventType<E> type, E event) {
        from.run(
                "INSERT INTO outbox (topic, tag, body, created_at, due_at) VALUES (?, ?, ?, ?, 0)",
                type.topic(),
                type.tag(),
                JsonMapper.shared().writeValueAsString(event),
                System.currentTimeMillis());
    }

    private void awaitErasure(Sql schema) {
        await().until(() ->
                schema.number("SELECT COUNT(*) FROM erased_user WHERE user_id = ? AND passes_done > 0", user.id())
                        == 1);
    }

    private long livePosts() {
        return Sql.BLOG.number("SELECT COUNT(*) FROM post WHERE user_id = ? AND deleted = FALSE", user.id());
    }

    private static List<String> tablesInManual(String fate) throws IOException {
        return Files.readAllLines(Path.of("../docs/accounts.md")).stream()
                .filter(line -> line.matches("\\| " + fate + " .*"))
                .flatMap(line -> Pattern.compile("`(\\w+)`").matcher(line).results())
                .map(name -> name.group(1))
                .toList();
    }
}
