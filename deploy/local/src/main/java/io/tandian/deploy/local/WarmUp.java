package io.tandian.deploy.local;

import java.util.List;
import java.util.Map;

/**
 * Takes the slow first call out of each link between processes, because the course's pages give up after 2 s. A service
 * warms itself up, but may do so before its peers are there. They are asked directly and as user 0, who is nobody, so
 * nothing is stored and nothing counts as a view.
 */
record WarmUp(Settings settings, String internalSecret) {

    private static final Map<Part, List<String>> PATHS = Map.of(
            Part.GATEWAY, List.of("/shop-type/list", "/user/0", "/blog/0", "/feed/newest", "/user/sign/count"),
            Part.BLOG_SERVICE, List.of("/blog/hot", "/blog/likes/1"),
            Part.FEED_SERVICE, List.of("/blog/of/follow"));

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
