package io.tandian.deploy.local;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A small map on disk that only its owner can read. A missing file is an empty map. */
record PropertiesFile(Path path) {

    Map<String, String> read() {
        var properties = new Properties();
        if (Files.exists(path)) {
            try {
                properties.load(new StringReader(Disk.read(path)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        var entries = new TreeMap<String, String>();
        properties.stringPropertyNames().forEach(key -> entries.put(key, properties.getProperty(key)));
        return entries;
    }

    Optional<String> get(String key) {
        return Optional.ofNullable(read().get(key));
    }

    void put(String key, String value) {
        var entries = read();
        entries.put(key, value);
        write(entries);
    }

    void write(Map<String, ?> entries) {
        Disk.write(path, format(entries));
    }

    /** Unlike {@link Properties#store}, gives the same text for the same entries. It is ASCII, as RocketMQ needs. */
    static String format(Map<String, ?> entries) {
        return entries.entrySet().stream()
                .map(entry -> escape(entry.getKey()) + "=" + escape(String.valueOf(entry.getValue())) + "\n")
                .sorted()
                .collect(Collectors.joining());
    }

    private static String escape(String text) {
        return text.chars()
                .mapToObj(c -> c > ' ' && c <= '~' && c != '\\' ? Character.toString(c) : "\\u%04x".formatted(c))
                .collect(Collectors.joining());
    }
}
