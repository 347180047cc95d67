package io.tandian.e2e.bench;

import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The command line. */
record Options(
        Plan plan,
        int scale,
        boolean quick,
        boolean hold,
        @Nullable Path graph,
        @Nullable Path shops,
        @Nullable Path baseline,
        Peer.@Nullable Address peer) {

    private static final List<String> OF_PEER = List.of("--peer-mysql", "--peer-user", "--peer-redis", "--peer-pids");
    private static final List<String> VALUED = Stream.of(
                    List.of("--scale", "--baseline", "--graph", "--shops", "--peer"), OF_PEER, Plan.OPTIONS)
            .flatMap(List::stream)
            .toList();

    /** A relative path is meant from {@code directory}. */
    static Options parse(Path directory, List<String> words, Map<String, String> environment) {
        Arguments arguments = Arguments.parse(words, List.of("--quick", "--hold"), VALUED);
        boolean quick = arguments.has("--quick");
        int scale = arguments.number("--scale", 1, 30, 1);
        if (quick && arguments.has("--scale")) {
            throw new BenchException("--quick has a size of its own, and takes no --scale.");
        }
        if (scale == 1 && arguments.has("--baseline")) {
            throw new BenchException("--baseline needs a --scale above 1.");
        }
        return new Options(
                (quick ? Plan.QUICK : Plan.FULL).with(arguments),
                scale,
                quick,
                arguments.has("--hold"),
                arguments.text("--graph").map(directory::resolve).orElse(null),
                arguments.text("--shops").map(directory::resolve).orElse(null),
                arguments.text("--baseline").map(directory::resolve).orElse(null),
                peer(arguments, environment));
    }

    DataSet data() {
        return DataSet.of(quick ? Size.QUICK : Size.of(scale), graph, shops);
    }

    /** Runs can be compared only if this is the same. */
    String sources() {
        return "follows %s, shops %s".formatted(source(graph), source(shops));
    }

    private static String source(@Nullable Path file) {
        return file == null ? "generated" : "from " + file.getFileName();
    }

    private static Peer.@Nullable Address peer(Arguments arguments, Map<String, String> environment) {
        if (!arguments.has("--peer")) {
            if (OF_PEER.stream().anyMatch(arguments::has)) {
                throw new BenchException("The --peer-* options need --peer URL.");
            }
            return null;
        }
        String host = "[\\w.-]+(:\\d{1,5})?";
        URI url = URI.create(required(arguments, "--peer", "http://" + host + "/?", "http://HOST:PORT")
                .replaceFirst("/$", ""));
        CourseStores stores = new CourseStores(
                required(arguments, "--peer-mysql", host + "/[^/?]+(\\?.*)?", "HOST:PORT/DATABASE"),
                arguments.text("--peer-user").orElse("root"),
                environment.getOrDefault("COURSE_MYSQL_PASSWORD", ""),
                required(arguments, "--peer-redis", host + "(/\\d{1,4})?", "HOST:PORT[/NUMBER]"),
                environment.getOrDefault("COURSE_REDIS_PASSWORD", ""));
        return new Peer.Address(url, stores, arguments.has("--peer-pids") ? pids(arguments) : List.of());
    }

    private static List<Long> pids(Arguments arguments) {
        List<Long> pids = Arrays.stream(required(arguments, "--peer-pids", "\\d{1,9}(,\\d{1,9}){2}", "APP,MYSQL,REDIS")
                        .split(",", -1))
                .map(Long::valueOf)
                .toList();
        for (long pid : pids) {
            if (ProcessHandle.of(pid).isEmpty()) {
                throw new BenchException("--peer-pids: there is no process " + pid + ".");
            }
        }
        return pids;
    }

    private static String required(Arguments arguments, String option, String pattern, String form) {
        return arguments
                .text(option)
                .filter(value -> value.matches(pattern))
                .orElseThrow(() -> new BenchException("A peer needs %s in the form %s.".formatted(option, form)));
    }
}
