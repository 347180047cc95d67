package io.tandian.geo.importing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import cn.hutool.core.util.StrUtil;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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

/** A FeatureCollection of points or polygons. A row is a feature, counted from 1. */
record GeoJsonFile(Path file, Charset charset, Headings headings) implements ShopFile {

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
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw malformedAt(json.currentLocation());
            }
            String system = "?";
            Boolean inMetres = null;
            for (String name = json.nextName(); name != null; name = json.nextName()) {
                if (json.nextToken() == JsonToken.START_ARRAY
                        && name.equalsIgnoreCase("features")
                        && inMetres == null) {
                    inMetres = readFeatures(json, text, action);
                } else if (name.equals("crs")) {
                    system = JSON.readTree(json).at("/properties/name").asString(system);
                } else {
                    json.skipChildren();
                }
            }
            if (inMetres == null) {
                throw malformedAt(json.currentLocation());
            }
            if (inMetres) {
                throw new ApiException(
                        ErrorCode.IMPORT_PROJECTED, StrUtil.maxLength(system.replaceFirst(".*EPSG:+", "EPSG:"), 100));
            }
        } catch (JacksonIOException e) {
            throw e.getCause();
        } catch (JacksonException e) {
            throw malformedAt(e.getLocation());
        }
    }

    /** Returns whether the coordinates of most features are metres. */
    private boolean readFeatures(JsonParser json, RowReader text, Consumer<Entry> action) {
        Set<String> found = new LinkedHashSet<>();
        boolean named = false;
        Set<String> missing = new HashSet<>(headings.chosen().values());
        long inMetres = 0;
        while (json.nextToken() != JsonToken.END_ARRAY) {
            JsonNode feature = json.readValueAsTree();
            List<String> names = List.copyOf(feature.path("properties").propertyNames());
            missing.removeIf(heading -> Headings.placeOf(heading, names).isPresent());
            named = named || headings.locate(names, List.of()).containsKey(Column.NAME);
            names.stream().limit(MAX_NAMES_REMEMBERED - found.size()).forEach(found::add);
            inMetres += Geometries.isInMetres(feature.path("geometry")) ? 1 : 0;
            action.accept(new Entry(text.endRow(), () -> cellsOf(feature, names), column -> headingOf(column, names)));
        }
        long features = text.row() - 1;
        if (features > 0 && (!named || !missing.isEmpty())) {
            throw headings.refusalOf(List.copyOf(found), REQUIRED);
        }
        return 2 * inMetres > features;
    }

    private Map<Column, String> cellsOf(JsonNode feature, List<String> names) {
        List<String> coordinates = Geometries.coordinatesOf(feature.path("geometry"));
        Map<Column, String> cells = new EnumMap<>(Column.class);
        headings.locate(names, REQUIRED)
                .forEach((column, place) ->
                        cells.put(column, textOf(feature.path("properties").path(names.get(place)))));
        Headings.PAIRS.forEach(cells::remove);
        cells.put(Column.X, coordinates.get(0));
        cells.put(Column.Y, coordinates.get(1));
        return cells;
    }

    private String headingOf(Column column, List<String> names) {
        return column == Column.X || column == Column.Y
                ? "coordinates"
                : names.get(requireNonNull(headings.locate(names, REQUIRED).get(column)));
    }

    /** A list, as of images, is joined by commas. */
    private static String textOf(JsonNode value) {
        if (value.isFloatingPointNumber()) {
            return Cells.ungrouped(value.asString());
        }
        return value.isArray()
                ? value.valueStream().map(GeoJsonFile::textOf).collect(joining(","))
                : value.asString("");
    }

    private static ApiException malformedAt(tools.jackson.core.@Nullable TokenStreamLocation location) {
        return new ApiException(ErrorCode.IMPORT_NOT_GEOJSON, location == null ? 1 : location.getLineNr());
    }
}
