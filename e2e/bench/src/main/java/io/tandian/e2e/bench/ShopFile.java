package io.tandian.e2e.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads places from a CSV file with a header, or from a GeoJSON file of points. */
final class ShopFile {

    private static final List<String> NAME = List.of("name", "名称");
    private static final List<String> TYPE = List.of("type", "类型");
    private static final List<String> X = List.of("lon", "lng", "longitude", "x", "经度");
    private static final List<String> Y = List.of("lat", "latitude", "y", "纬度");
    private static final int MAX_NAME = 100;
    private static final String NO_TYPE = "其他";

    private final InputFile input;
    private final List<String> header = new ArrayList<>();

    /** Tandian takes the same name at the same position for the same shop. */
    private final Map<String, Place> places = new LinkedHashMap<>();

    private ShopFile(InputFile input) {
        this.input = input;
    }

    static List<Place> read(Path path) {
        ShopFile file = new ShopFile(new InputFile("--shops", path));
        if (path.toString().toLowerCase(Locale.ROOT).endsWith("json")) {
            file.readFeatures();
        } else {
            file.input.forEachRow(file::readRow);
        }
        if (file.places.isEmpty()) {
            throw file.input.fault("it has no place");
        }
        return List.copyOf(file.places.values());
    }

    private void readRow(long number, List<String> row) {
        if (header.isEmpty()) {
            row.forEach(name -> header.add(name.toLowerCase(Locale.ROOT)));
            for (List<String> names : List.of(NAME, X, Y)) {
                if (Collections.disjoint(header, names)) {
                    throw input.fault("its first row has no column named " + String.join(" or ", names));
                }
            }
            return;
        }
        Function<String, String> cells = name -> {
            int column = header.indexOf(name);
            return column >= 0 && column < row.size() ? row.get(column) : "";
        };
        add(
                "row " + number,
                cells,
                first(X, cells).replace(',', '.'),
                first(Y, cells).replace(',', '.'));
    }

    private void readFeatures() {
        try {
            int number = 0;
            for (JsonNode feature : JsonMapper.shared().readTree(input.text()).path("features")) {
                JsonNode point = feature.path("geometry").path("coordinates");
                add(
                        "feature " + ++number,
                        name -> feature.path("properties").path(name).asString(""),
                        point.path(0).asString(""),
                        point.path(1).asString(""));
            }
        } catch (JacksonException e) {
            throw input.fault("it is not valid JSON: " + e.getOriginalMessage());
        }
    }

    private void add(String where, Function<String, String> fields, String x, String y) {
        String type = first(TYPE, fields);
        Place place = new Place(
                first(NAME, fields),
                type.isEmpty() ? NO_TYPE : type,
                degrees(where, "longitude", x, 179),
                degrees(where, "latitude", y, 85));
        if (place.name().isEmpty()
                || place.name().length() > MAX_NAME
                || place.type().length() > MAX_NAME) {
            throw input.fault("%s has no name, or a name or type of over %d characters".formatted(where, MAX_NAME));
        }
        places.putIfAbsent(String.format(Locale.ROOT, "%s %.6f %.6f", place.name(), place.x(), place.y()), place);
    }

    /** The limits leave room for copies and searches nearby. */
    private double degrees(String where, String what, String text, int limit) {
        if (!text.matches("-?\\d+(\\.\\d+)?") || Math.abs(Double.parseDouble(text)) > limit) {
            throw input.fault("%s has the %s '%s', which is not a number from -%d to %d"
                    .formatted(where, what, text, limit, limit));
        }
        return Double.parseDouble(text);
    }

    private static String first(List<String> names, Function<String, String> fields) {
        return names.stream()
                .map(fields)
                .filter(value -> !value.isBlank())
                .findFirst()
                .orElse("");
    }
}
