package io.tandian.e2e.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** wrk cannot tell which request an answer is for, so it checks only the form. This holds a sample against the data. */
record SpotCheck(DataSet data, Row row) {

    private static final int SAMPLE = 10;
    private static final int DEFAULT_PAGE = 10;

    long wrongAnswers(Contender contender, Stream<Request> requests) {
        return requests.limit(SAMPLE)
                .filter(request -> !passes(contender, request))
                .count();
    }

    boolean isRight(Request request, JsonNode answer) {
        return switch (row) {
            case FEED2, FEED10 ->
                isPage(
                        answer.path("list"),
                        request.numberAfter("size="),
                        post -> isSigned(post)
                                && data.followees(request.user())
                                        .anyMatch(author ->
                                                author == post.path("userId").asInt(0)));
            case HOT ->
                answer.size() == DEFAULT_PAGE
                        && isPage(answer, DEFAULT_PAGE, SpotCheck::isSigned)
                        && ascends(answer, post -> -post.path("liked").asDouble(0));
            case NEARBY ->
                isPage(
                                answer,
                                request.numberAfter("size="),
                                shop -> shop.path("typeId").asInt(0) == request.numberAfter("typeId="))
                        && ascends(answer, shop -> shop.path("distance").asDouble(0));
            case FORYOU ->
                isRankedPage(answer)
                        && answer.path("list")
                                .valueStream()
                                .noneMatch(post -> post.path("isLike").asBoolean(true)
                                        || post.path("userId").asInt(0) == request.user());
            case TRENDING -> isRankedPage(answer);
            case SHOPSEARCH -> answer.at("/list/0/name").asString("").equals(textOf(request));
            case NAMESEARCH ->
                isPage(
                        answer,
                        DEFAULT_PAGE,
                        shop -> shop.path("name").asString("").contains(textOf(request)));
            case POSTSEARCH ->
                isPage(answer.path("list"), DEFAULT_PAGE, SpotCheck::isSigned)
                        && !answer.path("marks").isEmpty();
            case POST -> isPost(answer, request.numberAfter("/blog/"));
            case LIKES, MIX, PUBLISH, FANOUT -> throw new IllegalArgumentException(row + " is no read");
        };
    }

    private boolean passes(Contender contender, Request request) {
        try {
            JsonNode answer = contender.api().send(request);
            if (isRight(request, answer)) {
                return true;
            }
            Progress.say("Wrong answer from %s to %s: %.300s".formatted(contender.name(), request.path(), answer));
        } catch (BenchException e) {
            Progress.say("Error from " + contender.name() + ": " + e.getMessage());
        }
        return false;
    }

    private boolean isPost(JsonNode post, int id) {
        return post.path("id").asInt(0) == id
                && post.path("userId").asInt(0) == data.author(id)
                && post.path("liked").asInt(-1) == data.likes(id)
                && post.path("content").asString("").equals(DataSet.content(id))
                && isSigned(post);
    }

    private static String textOf(Request search) {
        return URLDecoder.decode(search.path().substring(search.path().lastIndexOf('=') + 1), UTF_8);
    }

    private static boolean isRankedPage(JsonNode answer) {
        return answer.path("list").size() == DEFAULT_PAGE
                && isPage(answer.path("list"), DEFAULT_PAGE, SpotCheck::isSigned);
    }

    private static boolean isSigned(JsonNode post) {
        return post.path("name")
                .asString("")
                .equals(DataSet.nickName(post.path("userId").asInt(0)));
    }

    private static boolean isPage(JsonNode items, int size, Predicate<JsonNode> fits) {
        return !items.isEmpty() && items.size() <= size && items.valueStream().allMatch(fits);
    }

    private static boolean ascends(JsonNode items, ToDoubleFunction<JsonNode> key) {
        return IntStream.range(1, items.size())
                .allMatch(i -> key.applyAsDouble(items.path(i - 1)) <= key.applyAsDouble(items.path(i)));
    }
}
