package io.tandian.deploy.local;

import java.util.List;
import java.util.Map;

/**
 * Takes the slow first request out of each process, because the course's pages give up after 2 s. Services are asked
 * directly and as user 0, who is nobody, so nothing is stored and nothing counts as a view.
 */
record WarmUp(Settings settings, String internalSecret) {

    private static final Map<Part, List<String>> PATHS = Map.of(
            Part.GATEWAY, List.of("/shop-type/list", "/user/0", "/blog/0", "/feed/newest", "/user/sign/count"),
            Part.SOCIAL_SERVICE, List.of("/user/1", "/user/info/1", "/follow/common/1"),
            Part.BLOG_SERVICE, List.of("/blog/hot", "/blog/likes/1"),
            Part.FEED_SERVICE, List.of("/blog/of/follow"),
            Part.GEO_SERVICE, List.of("/shop/of/type?x=120&y=30", "/shop/of/name"),
            Part.STATS_SERVICE, List.of("/user/sign/calendar"));

    /** The answers do not matter. */
    void run() {
        PATHS.forEach((service, paths) ->
                settings.topology().nodes(service).forEach(node -> paths.forEach(path -> ask(node, path))));
    }

    private void ask(Node node, String path) {
        Loopback.answersOk(
                settings.ports().of(node),
                path,
                "X-Tandian-Secret",
                internalSecret,
                "X-Tandian-User",
                "0",
                "authorization",
                "none");
    }
}
