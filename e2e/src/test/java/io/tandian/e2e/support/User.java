package io.tandian.e2e.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A user of the API, who logs in again after Redis has lost the logins. */
public final class User {

    private static final AtomicLong PHONES = new AtomicLong(139_0000_0000L);
    private static final Map<String, String> TOKENS = new ConcurrentHashMap<>();

    private final String phone;
    private final long id;

    private User(String phone) {
        this.phone = phone;
        this.id = call("GET /user/me").data().required("id").asLong();
    }

    public static User create() {
        return new User(newPhone());
    }

    public static List<User> create(int count) {
        return Stream.generate(User::create).limit(count).toList();
    }

    public static User admin() {
        return new User(Tandian.ADMIN_PHONE);
    }

    public static User withPhone(String phone) {
        return new User(phone);
    }

    public static String newPhone() {
        return Long.toString(PHONES.incrementAndGet());
    }

    public static String codeFor(String phone) {
        return Request.of("POST /user/code?phone=" + URLEncoder.encode(phone, UTF_8))
                .data()
                .asString();
    }

    public static Reply logIn(String phone, String code) {
        return Request.of("POST /user/login")
                .json(Map.of("phone", phone, "code", code))
                .send();
    }

    public static void forgetTokens() {
        TOKENS.clear();
    }

    public long id() {
        return id;
    }

    public String token() {
        return TOKENS.computeIfAbsent(
                phone, key -> logIn(phone, codeFor(phone)).data().asString());
    }

    public Request call(String line) {
        return Request.of(line).header("authorization", token());
    }

    public void follow(User other) {
        call("PUT /follow/" + other.id + "/true").data();
    }

    public void unfollow(User other) {
        call("PUT /follow/" + other.id + "/false").data();
    }

    public long publish() {
        return publish(Map.of());
    }

    public long publish(Map<String, ?> fields) {
        Map<String, Object> post = new HashMap<>(Map.of("title", "A title", "content", "Some words"));
        post.putAll(fields);
        return call("POST /blog").json(post).data().asLong();
    }

    public JsonNode read(long postId) {
        return call("GET /blog/" + postId).data();
    }

    public void delete(long postId) {
        call("DELETE /blog/" + postId).data();
    }

    public void like(long postId, boolean like) {
        call("PUT /blog/like/" + postId + "/" + like).data();
    }

    public long comment(long postId) {
        return call("POST /blog/" + postId + "/comments")
                .json(Map.of("content", "A comment"))
                .data()
                .asLong();
    }

    public long openShop(double x, double y) {
        return call("POST /shop")
                .json(Map.of("name", "A shop", "typeId", 1, "x", x, "y", y))
                .data()
                .asLong();
    }

    public static User moderator() {
        User user = create();
        admin().call("PUT /admin/moderators/" + user.id + "/true").data();
        return user;
    }

    public String phone() {
        return phone;
    }

    /** Drops a token that has been ended, so that the next request logs in again. */
    public void forgetToken() {
        TOKENS.remove(phone);
    }

    public long report(String target) {
        return call("POST /reports")
                .json(Map.of("target", target, "reason", "spam"))
                .data()
                .asLong();
    }

    public void setHidden(String target, boolean hidden) {
        call("PUT /admin/hidden/" + target + "/" + hidden)
                .json(Map.of("reason", "A reason"))
                .data();
    }

    public void setBanned(User other, boolean banned) {
        call("PUT /admin/banned/" + other.id + "/" + banned)
                .json(Map.of("reason", "A reason"))
                .data();
    }

    public void setBlocked(User other, boolean blocked) {
        call("PUT /user/block/" + other.id + "/" + blocked).data();
    }

    public void setMuted(User other, boolean muted) {
        call("PUT /user/mute/" + other.id + "/" + muted).data();
    }

    public JsonNode requestDeletion() {
        JsonNode answer =
                call("POST /user/deletion").json(Map.of("code", codeFor(phone))).data();
        forgetToken();
        return answer;
    }

    /** Moves the end of the wait for deletion into the past. */
    public void endWait() {
        Sql.SOCIAL.run("UPDATE leaving_user SET erase_at = 1 WHERE user_id = ?", id);
    }

    public List<JsonNode> notices() {
        return call("GET /notices?size=3").allPages();
    }

    public int unread() {
        return call("GET /notices/unread").data().asInt();
    }

    public void readNotices() {
        call("PUT /notices/read/" + call("GET /notices").data().at("/list/0/id").asLong())
                .data();
    }

    public JsonNode info(User other) {
        return call("GET /user/info/" + other.id).data();
    }

    public void setWords(List<String> hold, List<String> refuse) {
        call("PUT /admin/words").json(Map.of("hold", hold, "refuse", refuse)).data();
    }

    /** Uploads a small photo, and returns the path at which it is served. */
    public String upload(boolean keep) {
        return "/imgs"
                + call("POST /upload/blog?keep=" + keep)
                        .file("file", Pictures.jpeg(600, 300))
                        .data()
                        .asString();
    }

    /** The whole feed, scrolled by cursor. */
    public List<Long> feed() {
        return Scroll.BY_CURSOR.all(this, 10);
    }
}
