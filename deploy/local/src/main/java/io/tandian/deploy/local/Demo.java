package io.tandian.deploy.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.net.URLEncoder;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Puts the demo data in through the API. A repeated step at most adds a view, so an interrupted run is simply run again. */
record Demo(PropertiesFile state, ApiClient gateway, OperatorCodes codes, Consumer<String> progress) {
    private static final String WANTED = "wanted";
    private static final String COMPLETE = "complete";
    private static final String FIRST_POST = "first-post";

    /** A home's first {@code up} decides for good, so that made-up posts never turn up among real ones. */
    void decideOnce(boolean wanted) {
        if (state.get(WANTED).isEmpty()) {
            state.put(WANTED, String.valueOf(wanted));
        }
    }

    boolean isWanted() {
        return isSet(WANTED);
    }

    /** Adds the data if it is not all there, and returns a working token of the demo reader. Shops and moderation need an admin. */
    String prepare(Optional<String> adminPhone) {
        if (!isSet(COMPLETE)) {
            progress.accept("Adding demo data");
            var admin = adminPhone.map(phone -> gateway.logIn(phone, codes.issue(phone)));
            populate(admin.map(this::openShops).orElse(Map.of()));
            admin.ifPresent(this::moderate);
            avoid("mute", DemoContent.MUTED);
            avoid("block", DemoContent.BLOCKED);
            state.put(COMPLETE, "true");
        }
        return workingToken(DemoContent.READER);
    }

    /** Returns their ids. */
    private Map<DemoContent.Shop, Long> openShops(String token) {
        var admin = Map.of("authorization", token);
        var ids = new HashMap<DemoContent.Shop, Long>();
        for (var shop : DemoContent.SHOPS) {
            var found =
                    gateway.call("GET", "/shop/of/name?name=" + URLEncoder.encode(shop.name(), UTF_8), admin, Map.of());
            var fields = new HashMap<>(shop.fields());
            Optional.ofNullable(DemoContent.DISHES.get(shop))
                    .ifPresent(dish -> fields.put("images", picture(token, dish, ids.size())));
            var id = found.isEmpty() ? gateway.call("POST", "/shop?datum=gcj02", admin, fields) : found.at("/0/id");
            ids.put(shop, id.asLong());
        }
        return ids;
    }

    private void populate(Map<DemoContent.Shop, Long> shops) {
        var ids = new HashMap<DemoContent.User, Long>();
        for (var user : DemoContent.USERS) {
            workingToken(user);
            call(
                    user,
                    "PUT",
                    "/user/me",
                    Map.of("nickName", user.nickName(), "icon", icon(user), "city", "杭州", "introduce", "演示账号，并非真人。"));
            ids.put(user, idOf(user));
        }
        for (var follow : DemoContent.FOLLOWS) {
            call(follow.follower(), "PUT", "/follow/" + ids.get(follow.author()) + "/true", Map.of());
        }
        for (var post : DemoContent.POSTS) {
            long id = publish(post, shops.getOrDefault(post.shop(), 0L));
            if (state.get(FIRST_POST).isEmpty()) {
                state.put(FIRST_POST, Long.toString(id));
            }
            post.likers().forEach(liker -> call(liker, "PUT", "/blog/like/" + id + "/true", Map.of()));
            long parentId = 0;
            for (var comment : post.comments()) {
                parentId = comment(id, parentId, comment);
            }
            post.likers().forEach(viewer -> call(viewer, "GET", "/blog/" + id, Map.of()));
        }
        DemoContent.USERS.forEach(user -> call(user, "GET", "/blog/hot", Map.of()));
        call(DemoContent.READER, "PUT", "/user/me", Map.of("birthday", "2000-01-01", "hideBirthday", true));
        startStreak(DemoContent.READER);
    }

    /** Leaves the console something to show: a moderator, a featured post, and a reported and a held advert. */
    private void moderate(String adminToken) {
        var admin = Map.of("authorization", adminToken);
        gateway.call("PUT", "/admin/moderators/" + idOf(DemoContent.MODERATOR) + "/true", admin, Map.of());
        gateway.call("PUT", "/admin/words", admin, Map.of("hold", List.of(DemoContent.HELD_WORD), "refuse", List.of()));
        long post = Long.parseLong(state.get(FIRST_POST).orElseThrow());
        gateway.call("PUT", "/admin/featured/" + post + "/true", admin, Map.of());
        comment(post, 0, DemoContent.HELD_ADVERT);
        call(
                DemoContent.READER,
                "POST",
                "/reports",
                Map.of(
                        "target",
                        "comment:" + comment(post, 0, DemoContent.REPORTED_ADVERT),
                        "reason",
                        "spam",
                        "text",
                        "（演示）和这家店无关。"));
    }

    private void avoid(String how, DemoContent.User other) {
        call(DemoContent.READER, "PUT", "/user/" + how + "/" + idOf(other) + "/true", Map.of());
    }

    private long idOf(DemoContent.User user) {
        return call(user, "GET", "/user/me", Map.of()).path("id").asLong();
    }

    /** Today and yesterday. The day is the services' own, which a report with no dates names. */
    private void startStreak(DemoContent.User user) {
        call(user, "POST", "/user/sign", Map.of());
        var ownPost = call(user, "GET", "/blog/of/me", Map.of()).at("/0/id");
        var today =
                call(user, "GET", "/stats/uv?scope=blog:" + ownPost, Map.of()).at("/days/0/date");
        call(
                user,
                "POST",
                "/user/sign/makeup?date=" + LocalDate.parse(today.asString()).minusDays(1),
                Map.of());
    }

    private long publish(DemoContent.Post post, long shopId) {
        return createOnce(
                post.author(),
                "/blog",
                post.title(),
                Map.of(
                        "title",
                        post.title(),
                        "content",
                        post.content(),
                        "shopId",
                        shopId,
                        "rating",
                        shopId == 0 ? 0 : post.rating(),
                        "images",
                        pictures(post)));
    }

    private String icon(DemoContent.User user) {
        return picture(savedToken(user).orElseThrow(), user.icon(), 100 + user.number());
    }

    /** Every third post has a gallery. */
    private String pictures(DemoContent.Post post) {
        int number = DemoContent.POSTS.indexOf(post);
        var token = savedToken(post.author()).orElseThrow();
        var dish = requireNonNull(DemoContent.DISHES.get(post.shop()));
        return IntStream.rangeClosed(1, number % 3 == 0 ? 2 : 1)
                .mapToObj(index -> picture(token, dish, 200 * index + number))
                .collect(Collectors.joining(","));
    }

    /** The path is remembered, because a repeated post must have the same body. */
    private String picture(String token, DemoPicture.Dish dish, int seed) {
        var key = "picture." + seed;
        return state.get(key).orElseGet(() -> {
            var path = gateway.upload(token, DemoPicture.jpeg(dish, seed));
            state.put(key, path);
            return path;
        });
    }

    private long comment(long postId, long parentId, DemoContent.Comment comment) {
        return createOnce(
                comment.author(),
                "/blog/" + postId + "/comments",
                comment.content(),
                Map.of("content", comment.content(), "parentId", parentId));
    }

    /** The name tells this request from the user's others, so that a repeated run creates nothing new. */
    private long createOnce(DemoContent.User user, String path, String name, Map<String, ?> body) {
        var headers =
                Map.of("authorization", savedToken(user).orElseThrow(), "Idempotency-Key", "demo-" + Digest.of(name));
        return gateway.call("POST", path, headers, body).asLong();
    }

    private JsonNode call(DemoContent.User user, String method, String path, Map<String, ?> body) {
        return gateway.call(
                method, path, Map.of("authorization", savedToken(user).orElseThrow()), body);
    }

    /** Tokens are kept, so that a command which an earlier run printed goes on working. */
    private String workingToken(DemoContent.User user) {
        return savedToken(user).filter(gateway::accepts).orElseGet(() -> {
            var token = gateway.logIn(user.phone(), codes.issue(user.phone()));
            state.put(user.phone(), token);
            return token;
        });
    }

    private Optional<String> savedToken(DemoContent.User user) {
        return state.get(user.phone());
    }

    private boolean isSet(String flag) {
        return state.get(flag).map(Boolean::parseBoolean).orElse(false);
    }
}
