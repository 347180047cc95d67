package io.tandian.deploy.local;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A JVM's archive of parsed classes, which saves about half of its start. A process that has none lists the classes that it loads,
 * and the archive is then made in the background. It is named after the JDK and the jars, so it is never used with others.
 *
 * @param jars those that the archive covers, which must begin the process's classpath
 */
record ClassData(Node node, Checkout checkout, Home home, List<Path> jars) {

    /** The options are in a file, so that a new archive does not make a running process look outdated. */
    static final String OPTIONS_FILE = "class-data.options";

    /** One at a time, since each takes half a gigabyte. */
    private static final String DUMP_EACH = """
            while (($#)); do
              archive=$1 jars=$2
              shift 2
              nice -n 19 "$0" -Xshare:dump -XX:+UseSerialGC "-XX:SharedClassListFile=$archive.list" "-XX:SharedArchiveFile=$archive.draft" -cp "$jars" &&
                rm -f "${archive%-*}"-*.jsa && mv "$archive.draft" "$archive"
              rm -f "$archive.list" "$archive.draft"
            done
            """;

    static String join(List<Path> classpath) {
        return classpath.stream().map(Path::toString).collect(joining(File.pathSeparator));
    }

    /** Call it before the process starts. */
    void writeOptions() {
        Disk.delete(classList());
        var option = Files.exists(archive())
                ? "-XX:SharedArchiveFile=" + archive()
                : "-XX:DumpLoadedClassList=" + classList();
        Disk.write(
                home.directory(node).resolve(OPTIONS_FILE),
                '"' + option.replace("\\", "\\\\").replace("\"", "\\\"") + '"');
    }

    /** Makes the archives that these processes lack, unless another command is at it. If that fails, they start as before. */
    static void archiveInBackground(Checkout checkout, List<ClassData> started) {
        var folder = folderIn(checkout);
        var worker = new PropertiesFile(folder.resolve("worker.pid"));
        var missing = started.stream()
                .filter(each -> Files.exists(each.classList()) && !Files.exists(each.archive()))
                .collect(toMap(ClassData::archive, identity(), (first, replica) -> first, LinkedHashMap::new))
                .values();
        if (missing.isEmpty()
                || worker.get("pid")
                        .flatMap(pid -> StartTime.of(Long.parseLong(pid)))
                        .filter(time -> worker.get("started").equals(Optional.of(time)))
                        .isPresent()) {
            return;
        }
        var command = new ArrayList<>(List.of("bash", "-c", DUMP_EACH, JavaCommand.JAVA));
        for (var each : missing) {
            // A copy, because a restart begins the list again. Its last line may be cut, because its writer still runs.
            var classes = Disk.read(each.classList());
            Disk.write(Path.of(each.archive() + ".list"), classes.substring(0, classes.lastIndexOf('\n') + 1));
            command.addAll(List.of(each.archive().toString(), join(each.jars)));
        }
        var log = folder.resolve("worker.log");
        Disk.write(log, "");
        long pid = Commands.detach(command, folder, Map.of(), log);
        worker.write(Map.of("pid", pid, "started", StartTime.of(pid).orElse("")));
    }

    private Path archive() {
        var state = jars.stream()
                .map(Path::toFile)
                .map(jar -> jar + " " + jar.length() + " " + jar.lastModified())
                .collect(joining("\n"));
        return folderIn(checkout)
                .resolve(node.part().id() + "-" + Digest.of(JavaCommand.JAVA + Runtime.version() + state) + ".jsa");
    }

    private Path classList() {
        return home.directory(node).resolve("classes.list");
    }

    private static Path folderIn(Checkout checkout) {
        return checkout.cache().resolve("class-data");
    }
}
