package io.tandian.e2e.bench;

import static java.util.Objects.requireNonNull;

import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** What the services derive from MySQL in the background: search indexes, and the counts of posts. */
record DerivedData(Tandian tandian, DataSet data) {

    private static final Duration MAX_WAIT = Duration.ofMinutes(30);
    private static final Duration POLL = Duration.ofMillis(500);

    /** After an import, so that this work is not measured with the first rows. */
    void await() {
        Progress.say("Waiting for the search indexes and the counts of posts");
        Map<Part, String> copies = Map.of(Part.GEO_SERVICE, "shop_post", Part.SOCIAL_SERVICE, "authored_post");
        copies.forEach((service, table) ->
                require(table, () -> tandian.number(service, "SELECT MAX(post_id) FROM " + table) >= data.posts()));
        require("The index of posts", this::findsLastPost);
    }

    /** Each service starts without its index. The time runs from when it serves other routes. */
    List<String> rebuildIndexes() {
        return List.of(rebuild(Part.GEO_SERVICE, "/search/shops?q=a"), rebuild(Part.BLOG_SERVICE, "/search/posts?q=a"));
    }

    private String rebuild(Part service, String search) {
        TestStack stack = tandian.stack();
        stack.kill(service);
        Command.run(
                List.of("rm", "-r", requireNonNull(stack.environment(service).get("TANDIAN_SEARCH_DIRECTORY"))));
        stack.resume(service);
        long start = System.nanoTime();
        require(search, () -> tandian.api().isServed(Request.get(data.loner(), search)));
        return "%s rebuilt its search index in %d s"
                .formatted(
                        Tandian.nameOf(service),
                        Duration.ofNanos(System.nanoTime() - start).toSeconds());
    }

    private boolean findsLastPost() {
        Request search = Request.get(data.loner(), "/search/posts?sortBy=newest&q=" + DataSet.MADE_UP);
        return tandian.api().isServed(search)
                && tandian.api().send(search).at("/list/0/id").asLong(0) >= data.posts();
    }

    private static void require(String what, BooleanSupplier done) {
        if (!Wait.until(MAX_WAIT, POLL, done)) {
            throw new BenchException("%s is not ready after %d minutes.".formatted(what, MAX_WAIT.toMinutes()));
        }
    }
}
