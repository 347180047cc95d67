package io.tandian.deploy.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.FileNotFoundException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code ./tandian import-shops}: sends a file to a gateway, and reports on it. */
record ShopImport(Path file, Map<String, String> options) {
    private static final List<String> OPTIONS = List.of("--type", "--charset", "--datum", "--city", "--columns");
    private static final Duration PROGRESS_INTERVAL = Duration.ofSeconds(2);

    /** A relative file is meant from {@code directory}. */
    static ShopImport parse(Path directory, List<String> arguments) {
        var files = new ArrayList<Path>();
        var options = new HashMap<String, String>();
        for (var words = arguments.iterator(); words.hasNext(); ) {
            var word = words.next();
            if (!word.startsWith("--")) {
                files.add(directory.resolve(word));
            } else if (OPTIONS.contains(word) && words.hasNext()) {
                options.put(word, words.next());
            } else {
                throw new StackException("import-shops takes %s, each with a value, and not '%s'."
                        .formatted(String.join(", ", OPTIONS), word));
            }
        }
        if (files.size() != 1) {
            throw new StackException("import-shops takes one file.");
        }
        if (!Files.isRegularFile(files.get(0)) || !Files.isReadable(files.get(0))) {
            throw new StackException("Cannot read the file " + files.get(0));
        }
        return new ShopImport(files.get(0), options);
    }

    /** Returns the report. */
    String sendTo(URI gateway, String token, Consumer<String> progress) {
        long bytes = file.toFile().length();
        progress.accept("Importing %s (%d KB) into %s".formatted(file.getFileName(), bytes / 1024, gateway));
        var answer = Loopback.HTTP.sendAsync(request(gateway, token), HttpResponse.BodyHandlers.ofString());
        long start = System.nanoTime();
        while (!Poll.until(PROGRESS_INTERVAL, answer::isDone)) {
            progress.accept("  still importing, %d s"
                    .formatted(Duration.ofNanos(System.nanoTime() - start).toSeconds()));
        }
        try {
            return report(JsonMapper.shared().readTree(answer.join().body()));
        } catch (CompletionException | JacksonException e) {
            throw new StackException("It is safe to import again. There was no answer from Tandian at " + gateway, e);
        }
    }

    private HttpRequest request(URI gateway, String token) {
        var type = switch (file.toString().toLowerCase(Locale.ROOT).replaceFirst(".*\\.", "")) {
            case "json", "geojson" -> "application/geo+json";
            case "xlsx" -> "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
            case "xls" -> "application/vnd.ms-excel";
            default -> "text/csv";
        };
        try {
            return HttpRequest.newBuilder(URI.create("%s/shop/import?typeId=%s&datum=%s&city=%s&columns=%s"
                            .formatted(
                                    gateway,
                                    option("--type", ""),
                                    option("--datum", ""),
                                    option("--city", ""),
                                    option("--columns", ""))))
                    .timeout(Duration.ofMinutes(16))
                    .header("authorization", token)
                    .header("Accept-Language", "en")
                    .header("X-Api-Style", "plain")
                    .header("Content-Type", type + "; charset=" + option("--charset", "UTF-8"))
                    .POST(HttpRequest.BodyPublishers.ofFile(file))
                    .build();
        } catch (FileNotFoundException e) {
            throw new StackException("Cannot read the file " + file, e);
        }
    }

    private String option(String name, String fallback) {
        return URLEncoder.encode(options.getOrDefault(name, fallback), UTF_8);
    }

    private static String report(JsonNode envelope) {
        if (!envelope.path("success").asBoolean()) {
            var hint = switch (envelope.path("errorCode").asString("")) {
                case "IMPORT_CHARSET" -> " Here, add --charset GBK.";
                case "IMPORT_NO_HEADER" -> " Here, add --columns name:HEADING,x:HEADING,y:HEADING.";
                default -> "";
            };
            throw new StackException(envelope.path("errorMsg").asString("The import failed.") + hint);
        }
        var report = envelope.path("data");
        var rejected = report.path("rejected");
        return rejected.valueStream()
                        .map(row -> "row %s: %s%n"
                                .formatted(row.path("row"), row.path("reason").asString()))
                        .collect(joining())
                + report.path("warnings")
                        .valueStream()
                        .map(warning -> "warning%s: %s%n"
                                .formatted(
                                        warning.path("row").asLong() == 0
                                                ? ""
                                                : " for %s rows, from row %s"
                                                        .formatted(warning.path("rows"), warning.path("row")),
                                        warning.path("reason").asString()))
                        .collect(joining())
                + "%s created, %s updated (%d changed), %d rejected"
                        .formatted(
                                report.path("created"),
                                report.path("updated"),
                                report.path("changed").asLong(0),
                                rejected.size());
    }
}
