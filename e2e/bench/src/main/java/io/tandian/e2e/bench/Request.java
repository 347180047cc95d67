package io.tandian.e2e.bench;

/** A request that both systems understand. The course app ignores {@code size}. */
record Request(String method, String path, int user, String body) {

    static Request get(int user, String path) {
        return new Request("GET", path, user, "");
    }

    /** The first page. The pages send their clock as {@code lastId}; a fixed future time keeps saved requests valid. */
    static Request feed(int user, int size) {
        return get(user, "/blog/of/follow?lastId=4102444800000&offset=0&size=" + size);
    }

    static Request post(int user, long post) {
        return get(user, "/blog/" + post);
    }

    static Request like(int user, long post) {
        return new Request("PUT", "/blog/like/" + post, user, "");
    }

    static Request publish(int author, int shop, int textSeed) {
        return new Request(
                "POST",
                "/blog",
                author,
                "{\"title\":\"%s 笔记\",\"content\":\"%s\",\"images\":\"\",\"shopId\":%s}"
                        .formatted(DataSet.MADE_UP, DataSet.content(textSeed), shop));
    }

    /** The whole number that follows this text in the path. */
    int numberAfter(String text) {
        return Integer.parseInt(
                path.substring(path.indexOf(text) + text.length()).replaceFirst("\\D.*", ""));
    }

    /** As {@code replay.lua} reads it. */
    String line() {
        return String.join("\t", method, path, DataSet.token(user), body);
    }
}
