package io.tandian.e2e.drill;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Holds what the gateway serves against the ledger. Each check returns the differences. */
record Audit(TestStack stack, Ledger ledger) {
    private static final int PAGE = 50;
    private static final int FIRST_LIKERS = 5;
    private static final int MAX_UNREAD = 100;

    List<String> everything() {
        return Stream.of(posts(), likes(), members(), notices(), feeds(ledger.members), feeds(ledger.witnesses))
                .flatMap(List::stream)
                .toList();
    }

    /** A feed is every live post by the authors who are followed now, newest first. */
    List<String> feeds(List<Member> readers) {
        List<Long> newestFirst = livePostsNewestFirst();
        return check(readers, reader -> {
            Set<Long> followees = ledger.followeesOf(reader);
            List<Long> expected = newestFirst.stream()
                    .filter(id -> followees.contains(post(id).author()))
                    .toList();
            return difference("feed of user " + reader.id(), expected, ids(pages(reader, "GET /blog/of/follow")));
        });
    }

    private List<String> posts() {
        // A witness writes nothing, and so sees no hidden post as its author.
        Member reader = ledger.witnesses.get(0);
        Map<Long, Set<Long>> likers = ledger.likes.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .collect(groupingBy(
                        Ledger.Like::post,
                        Collectors.mapping(like -> like.member().id(), toSet())));
        return check(ledger.posts.keySet(), id -> {
            Answer answer = reader.call("GET /blog/" + id);
            if (ledger.isOutOfSight(id) || answer.status() == 404) {
                return difference("status of post " + id, ledger.isOutOfSight(id) ? 404 : 200, answer.status());
            }
            JsonNode shown = answer.data();
            return Stream.of(
                            difference(
                                    "post " + id,
                                    post(id),
                                    new Ledger.Post(
                                            shown.path("userId").asLong(),
                                            shown.path("title").asString())),
                            likersOf(shown, reader, likers.getOrDefault(id, Set.of())),
                            commentsOf(shown, reader))
                    .flatMap(Function.identity());
        });
    }

    private static Stream<String> likersOf(JsonNode post, Member reader, Set<Long> likers) {
        long id = post.path("id").asLong();
        List<Long> first =
                ids(reader.call("GET /blog/likes/" + id).data().valueStream().toList());
        return Stream.of(
                        difference(
                                "likes of post " + id,
                                likers.size(),
                                post.path("liked").asInt()),
                        difference(
                                "number of first likers of post " + id,
                                Math.min(likers.size(), FIRST_LIKERS),
                                first.size()),
                        difference(
                                "first likers of post " + id,
                                first.stream().filter(likers::contains).toList(),
                                first))
                .flatMap(Function.identity());
    }

    private Stream<String> commentsOf(JsonNode post, Member reader) {
        long id = post.path("id").asLong();
        List<JsonNode> listed = pages(reader, "GET /blog/" + id + "/comments");
        Map<Long, Ledger.Comment> shown = listed.stream()
                .collect(toMap(
                        comment -> comment.path("id").asLong(),
                        comment -> new Ledger.Comment(
                                id,
                                comment.path("userId").asLong(),
                                comment.path("content").asString())));
        Map<Long, Ledger.Comment> expected = new HashMap<>(ledger.comments);
        expected.values().removeIf(comment -> comment.post() != id);
        shown.forEach((commentId, comment) -> {
            if (ledger.unansweredComments.contains(comment)) {
                expected.put(commentId, comment);
            }
        });
        return Stream.concat(
                difference("comments of post " + id, expected, shown),
                difference(
                        "comment count of post " + id,
                        listed.size(),
                        post.path("comments").asInt()));
    }

    private List<String> likes() {
        return check(
                ledger.likes.keySet().stream()
                        .filter(like -> !ledger.deleted.contains(like.post()))
                        .toList(),
                like -> difference(
                        "like of post " + like.post() + " by user "
                                + like.member().id(),
                        requireNonNull(ledger.likes.get(like)),
                        like.member()
                                .call("GET /blog/" + like.post())
                                .data()
                                .path("isLike")
                                .asBoolean(false)));
    }

    private List<String> members() {
        return check(ledger.members, member -> {
            long id = member.id();
            Set<Long> followees = ledger.followeesOf(member);
            Set<Long> followers = ledger.followersOf(member);
            JsonNode info = member.call("GET /user/info/" + id).data();
            return Stream.of(
                            difference(
                                    "followees of user " + id,
                                    followees,
                                    Set.copyOf(ids(pages(member, "GET /follow/following/" + id)))),
                            difference(
                                    "followers of user " + id,
                                    followers,
                                    Set.copyOf(ids(pages(member, "GET /follow/followers/" + id)))),
                            difference(
                                    "followee count of user " + id,
                                    followees.size(),
                                    info.path("followee").asInt()),
                            difference(
                                    "fan count of user " + id,
                                    followers.size(),
                                    info.path("fans").asInt()),
                            signInsOf(member))
                    .flatMap(Function.identity());
        });
    }

    /** Each member has a notice of every like, comment and follow that stands, and a number that agrees with the list. */
    private List<String> notices() {
        return check(ledger.members, member -> {
            LongPredicate isOwn = id -> post(id).author() == member.id() && !ledger.isOutOfSight(id);
            Map<String, Long> expected = new TreeMap<>();
            ledger.likes.forEach((like, stands) -> {
                if (stands && isOwn.test(like.post()) && !like.member().equals(member)) {
                    expected.merge("like " + like.post(), 1L, Long::sum);
                }
            });
            ledger.comments.values().stream()
                    .filter(comment -> isOwn.test(comment.post()) && comment.author() != member.id())
                    .forEach(comment -> expected.put(comment.content(), 1L));
            ledger.followersOf(member).forEach(follower -> expected.merge("follow", 1L, Long::sum));

            List<JsonNode> rows = pages(member, "GET /notices");
            Map<String, Long> shown = new TreeMap<>();
            rows.stream()
                    .filter(row -> row.path("count").asLong() > 0)
                    .forEach(
                            row -> shown.merge(subjectOf(row), row.path("count").asLong(), Long::sum));
            ledger.unansweredComments.forEach(comment -> shown.remove(comment.content()));
            return Stream.concat(
                    difference("notices of user " + member.id(), expected, shown),
                    difference(
                            "unread number of user " + member.id(),
                            Math.min(rows.size(), MAX_UNREAD),
                            member.call("GET /notices/unread").data().asInt()));
        });
    }

    /** Each comment of the drill has a text of its own. */
    private static String subjectOf(JsonNode notice) {
        return switch (notice.path("kind").asString()) {
            case "like" -> "like " + notice.path("blogId");
            case "follow" -> "follow";
            default -> notice.path("text").asString();
        };
    }

    private Stream<String> signInsOf(Member member) {
        Set<LocalDate> shown = Stream.of(ledger.firstDay.minusWeeks(1), Steps.today())
                .map(YearMonth::from)
                .distinct()
                .flatMap(month -> member.call("GET /user/sign/calendar?month=" + month)
                        .data()
                        .path("days")
                        .valueStream()
                        .map(day -> month.atDay(day.asInt())))
                .collect(toSet());
        Set<LocalDate> expected = ledger.signIns.stream()
                .filter(signIn -> signIn.member().equals(member))
                .flatMap(signIn -> {
                    var signed = Stream.of(signIn.earliest(), signIn.latest())
                            .filter(shown::contains)
                            .toList();
                    return signed.isEmpty() ? Stream.of(signIn.latest()) : signed.stream();
                })
                .collect(toSet());
        return difference("sign-ins of user " + member.id(), expected, shown);
    }

    /** Clients are not told a post's millisecond, so the order, and only the order, is taken from MySQL. */
    private List<Long> livePostsNewestFirst() {
        Map<Long, Long> times = new HashMap<>();
        try (Connection connection = stack.database(Part.BLOG_SERVICE);
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery("SELECT id, created_at FROM post")) {
            while (rows.next()) {
                times.put(rows.getLong(1), rows.getLong(2));
            }
        } catch (SQLException e) {
            throw new DrillException("Cannot read the posts' times: " + e.getMessage());
        }
        return ledger.posts.keySet().stream()
                .filter(id -> !ledger.isOutOfSight(id))
                .sorted(Comparator.<Long>comparingLong(id -> times.getOrDefault(id, 0L))
                        .thenComparing(Comparator.naturalOrder())
                        .reversed())
                .toList();
    }

    private Ledger.Post post(long id) {
        return requireNonNull(ledger.posts.get(id));
    }

    private static List<JsonNode> pages(Member reader, String line) {
        List<JsonNode> items = new ArrayList<>();
        String cursor = "";
        do {
            JsonNode page =
                    reader.call(line + "?size=" + PAGE + "&cursor=" + cursor).data();
            page.path("list").forEach(items::add);
            cursor = page.path("cursor").asString("");
        } while (!cursor.isEmpty());
        return items;
    }

    private static List<Long> ids(List<JsonNode> items) {
        return items.stream().map(item -> item.path("id").asLong()).toList();
    }

    private static <T> List<String> check(Collection<T> subjects, Function<T, Stream<String>> differences) {
        return subjects.parallelStream().flatMap(differences).toList();
    }

    private static Stream<String> difference(String what, Object expected, Object shown) {
        return expected.equals(shown)
                ? Stream.empty()
                : Stream.of(what + ": expected " + expected + ", found " + shown);
    }
}
