package io.tandian.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.e2e.support.Race;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.SpareGateway;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.net.http.HttpHeaders;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Plants marked things in each state, and looks for the marks in the answer of every GET that the API has. */
class WhoSeesWhatIT {

    private static final String HOLDS = "holdthis";

    private enum Viewer {
        GUEST,
        STRANGER,
        AUTHOR,
        MODERATOR,
        ADMIN
    }

    private enum Planted {
        LIVE(Viewer.values()),
        HELD(Viewer.AUTHOR, Viewer.MODERATOR, Viewer.ADMIN),
        HIDDEN(Viewer.AUTHOR, Viewer.MODERATOR, Viewer.ADMIN),
        BANNED(Viewer.MODERATOR, Viewer.ADMIN),
        LEAVING(Viewer.MODERATOR, Viewer.ADMIN),
        // In these three the stranger finds some marks, and strangerMayFind says where.
        BLOCKS_STRANGER(Viewer.values()),
        BLOCKED_BY_STRANGER(Viewer.values()),
        MUTED_BY_STRANGER(Viewer.values()),
        DELETED;

        @SuppressWarnings("ImmutableEnumChecker") // Set.of gives a set that cannot change.
        final Set<Viewer> seenBy;

        Planted(Viewer... seenBy) {
            this.seenBy = Set.of(seenBy);
        }
    }

    private final User admin = User.admin();
    private final User moderator = User.moderator();
    private final User author = User.create();
    private final User stranger = User.create();
    private final User host = User.create();
    private final long shop = admin.openShop(40, -40);
    private final long hostPost = host.publish();
    private final String photo = author.upload(false);
    private final String icon = author.upload(true);
    private final Map<String, String> marks = Stream.of("post", "comment", "name")
            .collect(toMap(
                    identity(), kind -> kind + UUID.randomUUID().toString().substring(0, 8)));
    private long post;
    private long comment;

    /** How often the post has been read with success, whoever answered. */
    private final AtomicLong views = new AtomicLong();

    /** The routes that gave some viewer a 200. */
    private final Set<String> answered = ConcurrentHashMap.newKeySet();

    @AfterEach
    void clearWordsAndFeatured() {
        admin.setWords(List.of(), List.of());
        admin.call("PUT /admin/featured/" + post + "/false").data();
    }

    @ParameterizedTest
    @EnumSource
    void aMarkIsFoundByThoseWhomTheRuleAllowsAndByNobodyElse(Planted state) {
        String authorToken = author.token();
        plant(state);
        Map<Viewer, String> tokens = Map.of(
                Viewer.GUEST,
                "none",
                Viewer.STRANGER,
                stranger.token(),
                Viewer.AUTHOR,
                authorToken,
                Viewer.MODERATOR,
                moderator.token(),
                Viewer.ADMIN,
                admin.token());
        Map<String, List<String>> routes = routes();
        List<Viewer> viewers = List.of(Viewer.values());

        List<Map<String, List<String>>> findings =
                Race.of(viewers.size(), i -> addressesByMark(routes, tokens.get(viewers.get(i))));

        for (Viewer viewer : viewers) {
            Map<String, List<String>> found = findings.get(viewers.indexOf(viewer));
            assertThat(found.keySet())
                    .as("what the %s finds: %s", viewer, found)
                    .isEqualTo(marksFor(state, viewer));
            if (viewer == Viewer.STRANGER) {
                assertThat(found.values().stream().flatMap(List::stream))
                        .allMatch(address -> strangerMayFind(state, address));
            }
        }

        tokens.values().forEach(this::assertEitherGatewayGivesTheSamePost);
        await().untilAsserted(() -> assertThat(countedViews()).isEqualTo(views.get()));

        if (state == Planted.LIVE) {
            assertThat(routes.keySet())
                    .as("routes that were called with success")
                    .filteredOn(route -> !route.equals("/upload/blog/delete"))
                    .isSubsetOf(answered);
        }
    }

    /** Calls every address with the token, and returns where each mark was found. */
    private Map<String, List<String>> addressesByMark(Map<String, List<String>> routes, String token) {
        Map<String, List<String>> found = new HashMap<>();
        routes.forEach((route, addresses) -> addresses.forEach(address -> {
            // The classic mode changes only JSON.
            for (String style :
                    route.matches("/imgs/.*|/user/export") ? List.of("plain") : List.of("plain", "classic")) {
                Reply reply = send(Request.of("GET " + address)
                        .header("authorization", token)
                        .header("X-Api-Style", style));
                assertThat(reply.status()).as(reply::toString).isLessThan(500);
                if (style.equals("plain") && reply.status() == 200) {
                    answered.add(route);
                }
                marksIn(reply)
                        .forEach(mark -> found.computeIfAbsent(mark, none -> new ArrayList<>())
                                .add(address));
            }
        }));
        return found;
    }

    /** The spare gateway leaves every read to blog-service, which so fills the cache for the other one. */
    private void assertEitherGatewayGivesTheSamePost(String token) {
        for (String style : List.of("plain", "classic")) {
            Supplier<Request> read = () -> Request.of("GET /blog/" + post)
                    .header("authorization", token)
                    .header("X-Api-Style", style);
            Reply owners = await().until(
                            () -> send(SpareGateway.classic(read.get())), reply -> reply.header("Retry-After") == null);
            String answersBefore = Tandian.answersOfTheGateway();

            // It leaves a refusal to blog-service. A post it must answer itself, or this would compare nothing.
            Reply gateways = await().until(
                            () -> send(read.get()),
                            reply -> !isView(reply)
                                    || !Tandian.answersOfTheGateway().equals(answersBefore));

            assertThat(gateways).hasToString(owners.toString());
            assertThat(lastingHeadersOf(gateways)).isEqualTo(lastingHeadersOf(owners));
        }
    }

    private Reply send(Request request) {
        Reply reply = request.send();
        views.addAndGet(isView(reply) ? 1 : 0);
        return reply;
    }

    /** The classic mode sends a refusal as a 200 too. */
    private boolean isView(Reply reply) {
        return reply.request().equals("GET /blog/" + post)
                && reply.json().path("success").asBoolean();
    }

    /** Since yesterday, in case midnight falls within the test. */
    private long countedViews() {
        return admin.call("GET /stats/uv?scope=blog:" + post + "&from="
                        + LocalDate.now(ZoneId.of("Asia/Shanghai")).minusDays(1))
                .data()
                .path("pv")
                .asLong();
    }

    /** Without those that differ by request, by framing, or by the spare gateway's setting for other origins. */
    private static HttpHeaders lastingHeadersOf(Reply reply) {
        return HttpHeaders.of(
                reply.response().headers().map(),
                (name, value) ->
                        !name.matches("(?i)date|x-request-id|x-trace-id|content-length|transfer-encoding|vary"));
    }

    private static Set<String> marksFor(Planted state, Viewer viewer) {
        if (viewer == Viewer.STRANGER && state == Planted.BLOCKS_STRANGER) {
            return Set.of("photo", "icon");
        }
        if (viewer == Viewer.STRANGER && state == Planted.BLOCKED_BY_STRANGER) {
            return Set.of("name", "photo", "icon");
        }
        return state.seenBy.contains(viewer) ? Set.of("post", "comment", "name", "photo", "icon") : Set.of();
    }

    /** Blocks do not cover photos' addresses, a blocker still sees the profile, and a mute covers only chosen lists. */
    private boolean strangerMayFind(Planted state, String address) {
        return switch (state) {
            case BLOCKS_STRANGER -> address.startsWith("/imgs/");
            case BLOCKED_BY_STRANGER ->
                address.matches("/imgs/.*|/user/(info/)?" + author.id() + "|/user/(blocked|export).*");
            case MUTED_BY_STRANGER -> !address.matches("/feed/.*|/blog/of/follow.*|/notices.*|/search/.*");
            default -> true;
        };
    }

    private void plant(Planted state) {
        // The author is in every list of people that the others can ask for.
        List.of(stranger, host, moderator, admin).forEach(user -> user.follow(author));
        author.follow(host);
        author.like(hostPost, true);
        // So that the stranger has notices of the author.
        author.follow(stranger);
        author.like(stranger.publish(), true);
        admin.setWords(List.of(HOLDS), List.of());
        String suffix = state == Planted.HELD ? " " + HOLDS : "";
        post = author.publish(Map.of("title", marks.get("post") + suffix, "images", photo, "shopId", shop));
        comment = author.call("POST /blog/" + hostPost + "/comments")
                .json(Map.of("content", marks.get("comment") + suffix))
                .data()
                .asLong();
        if (state != Planted.HELD) {
            host.call("POST /blog/" + hostPost + "/comments")
                    .json(Map.of("content", "A reply", "parentId", comment))
                    .data();
        }
        if (state != Planted.DELETED) {
            author.call("PUT /user/me")
                    .json(Map.of("nickName", marks.get("name") + suffix, "introduce", marks.get("name"), "icon", icon))
                    .data();
        }
        admin.call("PUT /admin/featured/" + post + "/true").data();
        send(author.call("GET /blog/" + post)).data();
        await().until(() -> author.call("GET /search/posts?q=" + marks.get("post"))
                        .data()
                        .path("list")
                        .size()
                == 1);
        switch (state) {
            case LIVE -> {}
            case HELD ->
                await().until(() ->
                        Sql.BLOG.number("SELECT COUNT(*) FROM review WHERE target = ?", "user:" + author.id()) == 1);
            case HIDDEN ->
                Stream.of("blog:" + post, "comment:" + comment, "user:" + author.id())
                        .forEach(target -> moderator.setHidden(target, true));
            case BANNED -> moderator.setBanned(author, true);
            case LEAVING -> author.requestDeletion();
            case BLOCKS_STRANGER -> List.of(stranger, moderator).forEach(user -> author.setBlocked(user, true));
            case BLOCKED_BY_STRANGER -> stranger.setBlocked(author, true);
            case MUTED_BY_STRANGER -> stranger.setMuted(author, true);
            case DELETED -> {
                author.delete(post);
                author.call("DELETE /blog/comments/" + comment).data();
                author.call("DELETE /upload/blog?name=" + icon).data();
            }
        }
    }

    private Stream<String> marksIn(Reply reply) {
        if (reply.request().startsWith("GET /imgs/")) {
            if (!String.valueOf(reply.header("Content-Type")).startsWith("image/")) {
                return Stream.empty();
            }
            boolean isPublic = Request.of(reply.request()).send().status() == 200;
            assertThat(reply.header("Cache-Control")).contains(isPublic ? "public" : "private, no-store");
            return Stream.of(reply.request().contains(photo) ? "photo" : "icon");
        }
        Collection<byte[]> parts = "application/zip".equals(reply.header("Content-Type"))
                ? reply.unzipped().values()
                : List.of(reply.response().body());
        String body = parts.stream().map(bytes -> new String(bytes, UTF_8)).collect(Collectors.joining());
        return Stream.concat(marks.entrySet().stream(), Stream.of(Map.entry("photo", photo), Map.entry("icon", icon)))
                .filter(mark -> body.contains(mark.getValue()))
                .map(Map.Entry::getKey);
    }

    /** The addresses to call for each GET of the OpenAPI document, and for the page of the web client. */
    private Map<String, List<String>> routes() {
        Map<String, List<String>> routes = new TreeMap<>();
        Request.of("GET /v3/api-docs").send().json().path("paths").forEachEntry((path, methods) -> {
            // The stream never ends, and carries only a number.
            if (methods.has("get") && !path.equals("/stream")) {
                routes.put(path, addressesOf(path));
            }
        });
        if (Boolean.getBoolean("tandian.web")) {
            routes.put("/", List.of("/"));
        }
        return routes;
    }

    private List<String> addressesOf(String route) {
        List<Long> users = List.of(author.id(), host.id());
        return switch (route) {
            case "/blog/{id}", "/blog/{id}/comments", "/blog/likes/{id}" -> each(route, List.of(post, hostPost));
            case "/user/{id}",
                    "/user/info/{id}",
                    "/follow/or/not/{id}",
                    "/follow/common/{id}",
                    "/follow/followers/{id}",
                    "/follow/following/{id}",
                    "/admin/users/{id}" -> each(route, users);
            case "/blog/of/user" -> each(route + "?id={id}", users);
            case "/admin/posts", "/admin/comments" -> each(route + "?userId={id}", users);
            case "/admin/users" -> each(route + "?q={id}", users);
            case "/admin/history/{target}" ->
                Stream.of("blog:" + post, "comment:" + comment, "user:" + author.id())
                        .map(target -> "/admin/history/" + target)
                        .toList();
            case "/blog/of/shop" -> List.of(route + "?id=" + shop);
            case "/search/posts" -> List.of(route + "?q=" + marks.get("post"));
            case "/search/users" -> List.of(route + "?q=" + marks.get("name"));
            case "/search/shops" -> List.of(route + "?q=shop");
            case "/shop/datum/convert" -> List.of(route + "?x=1&y=1");
            case "/shop/{id}" -> each(route, List.of(shop));
            case "/shop/of/box" -> List.of(route + "?minX=39.9&maxX=40.1&minY=-40.1&maxY=-39.9");
            case "/stats/uv" -> List.of(route + "?scope=blog:" + post);
            case "/stats/top" -> List.of(route + "?kind=blog&size=50");
            case "/imgs/blogs/{path}" -> List.of(photo, photo + "?w=100", icon, icon + "?w=100");
            // Any other route must answer with no further input, or it fails the test.
            default -> List.of(route + "?size=50");
        };
    }

    private static List<String> each(String address, List<Long> ids) {
        return ids.stream().map(id -> address.replace("{id}", id.toString())).toList();
    }
}
