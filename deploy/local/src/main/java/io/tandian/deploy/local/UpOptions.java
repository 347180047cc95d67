package io.tandian.deploy.local;

import java.util.List;

/** The options of {@code ./tandian up}. The script has refused any others. */
record UpOptions(boolean empty, boolean noLimits, Topology topology) {

    static UpOptions parse(List<String> words) {
        return new UpOptions(
                words.contains("--empty"),
                words.contains("--no-limits"),
                new Topology(
                        replicas(words), words.contains("--redis-cluster") ? 3 : 0, words.contains("--s3"), false));
    }

    private static int replicas(List<String> words) {
        int option = words.lastIndexOf("--replicas");
        return option < 0 ? 1 : Integer.parseInt(words.get(option + 1));
    }
}
