package io.tandian.geo.importing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A FeatureCollection of points. A row is a feature, counted from 1. */
record GeoJsonFile(Path file, Charset charset) implements ShopFile {

    private static final List<Column> REQUIRED = List.of(Column.NAME);
    private static final int MAX_NAMES_REMEMBERED = 100;

    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    @Override
    public void forEachEntry(Consumer<Entry> action) throws IOException {
        try (RowReader text = RowReader.open(file, charset);
                JsonParser json = JSON.createParser(text)) {
            skipToFeatures(json);
            Set<String> found = new LinkedHashSet<>();
            boolean named = false;
            while (json.nextToken() != JsonToken.END_ARRAY) {
                JsonNode feature = json.readValueAsTree();
                List<String> names = List.copyOf(feature.path("properties").propertyNames());
                named = named
                        || names.stream().anyMatch(name -> Column.named(name).equals(Optional.of(Column.NAME)));
                names.stream().limit(MAX_NAMES_REMEMBERED - found.size()).forEach(found::add);
                action.accept(
                        new Entry(text.endRow(), () -> cellsOf(feature, names), column -> headingOf(column, names)));
            }
            if (!named && text.row() > 1) {
                throw Column.notFoundAmong(found, REQUIRED);
            }
        } catch (JacksonIOException e) {
            throw e.getCause();
        } catch (JacksonException e) {
            throw malformedAt(e.getLocation());
        }
    }

    private static void skipToFeatures(JsonParser json) {
        if (json.nextToken() == JsonToken.START_OBJECT) {
            for (String name = json.nextName(); name != null; name = json.nextName()) {
                if (json.nextToken() == JsonToken.START_ARRAY && name.equalsIgnoreCase("features")) {
                    return;
                }
                json.skipChildren();
            }
        }
        throw malformedAt(json.currentLocation());
    }

    private static Map<Column, String> cellsOf(JsonNode feature, List<String> names) {
        JsonNode geometry = feature.path("geometry");
        if (!geometry.path("type").asString("").equalsIgnoreCase("Point")) {
            throw new ApiException(ErrorCode.FIELD_WRONG_TYPE, "geometry", "Point");
        }
        Map<Column, String> cells = new EnumMap<>(Column.class);
        Column.locate(names, REQUIRED)
                .forEach((column, place) ->
                        cells.put(column, textOf(feature.path("properties").path(names.get(place)))));
        cells.put(Column.X, textOf(geometry.at("/coordinates/0")));
        cells.put(Column.Y, textOf(geometry.at("/coordinates/1")));
        return cells;
    }

    private static String headingOf(Column column, List<String> names) {
        return column == Column.X || column == Column.Y
                ? "coordinates"
                : names.get(requireNonNull(Column.locate(names, REQUIRED).get(column)));
    }

    /** A list, as of images, is joined by commas. */
    private static String textOf(JsonNode value) {
        if (value.isFloatingPointNumber() && value.asString().matches("\\d+\\.\\d{3}")) {
            // A JSON number's point is a decimal point, though in a table 45.125 would be thousands.
            return value.asString() + "0";
        }
        return value.isArray()
                ? value.valueStream().map(GeoJsonFile::textOf).collect(joining(","))
                : value.asString("");
    }

    private static ApiException malformedAt(tools.jackson.core.@Nullable TokenStreamLocation location) {
        return new ApiException(ErrorCode.IMPORT_NOT_GEOJSON, location == null ? 1 : location.getLineNr());
    }
}
