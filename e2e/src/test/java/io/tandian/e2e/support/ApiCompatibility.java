package io.tandian.e2e.support;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Finds the changes between two OpenAPI documents that would break a client of the first. */
public final class ApiCompatibility {

    private enum Direction {
        REQUEST,
        RESPONSE
    }

    private final JsonNode released;
    private final JsonNode current;
    private final List<String> breaks = new ArrayList<>();

    private ApiCompatibility(JsonNode released, JsonNode current) {
        this.released = released;
        this.current = current;
    }

    public static List<String> breaks(JsonNode released, JsonNode current) {
        ApiCompatibility check = new ApiCompatibility(released, current);
        released.required("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, operation) -> check.compareOperation(
                        method + " " + path,
                        operation,
                        current.path("paths").path(path).path(method))));
        return check.breaks;
    }

    private void compareOperation(String where, JsonNode was, JsonNode is) {
        if (is.isMissingNode()) {
            breaks.add(where + " is gone");
            return;
        }
        report(needsLogin(is) && !needsLogin(was), where + " needs a login");
        compareSchema(where + " parameters", parametersAsSchema(was), parametersAsSchema(is), Direction.REQUEST);
        compareContent(
                where + " body", was.at("/requestBody/content"), is.at("/requestBody/content"), Direction.REQUEST);
        compareContent(
                where + " answer",
                was.at("/responses/200/content"),
                is.at("/responses/200/content"),
                Direction.RESPONSE);
    }

    private void compareContent(String where, JsonNode was, JsonNode is, Direction direction) {
        was.forEachEntry((mediaType, content) ->
                compareSchema(where, content.path("schema"), is.path(mediaType).path("schema"), direction));
    }

    private void compareSchema(String where, JsonNode wasOrReference, JsonNode isOrReference, Direction direction) {
        JsonNode was = resolve(released, wasOrReference);
        JsonNode is = resolve(current, isOrReference);
        if (is.isMissingNode()) {
            report(!was.isMissingNode(), where + " is gone");
            return;
        }
        Stream.of("type", "format", "default")
                .forEach(key -> report(!was.path(key).equals(is.path(key)), where + " has another " + key));
        report(is.has("enum") && !texts(is, "enum").containsAll(texts(was, "enum")), where + " has lost a value");
        if (direction == Direction.REQUEST) {
            report(!texts(was, "required").containsAll(texts(is, "required")), where + " requires more");
            Stream.of("maximum", "maxLength")
                    .forEach(key -> report(
                            is.path(key).asDouble(Double.MAX_VALUE)
                                    < was.path(key).asDouble(Double.MAX_VALUE),
                            where + " has a lower " + key));
            Stream.of("minimum", "minLength")
                    .forEach(key -> report(
                            is.path(key).asDouble(-Double.MAX_VALUE)
                                    > was.path(key).asDouble(-Double.MAX_VALUE),
                            where + " has a higher " + key));
        } else {
            report(!texts(is, "required").containsAll(texts(was, "required")), where + " may now lack a field");
        }
        was.path("properties")
                .forEachEntry((name, field) -> compareSchema(
                        where + "." + name, field, is.path("properties").path(name), direction));
        if (was.has("items")) {
            compareSchema(where + "[]", was.get("items"), is.path("items"), direction);
        }
    }

    private void report(boolean broken, String message) {
        if (broken) {
            breaks.add(message);
        }
    }

    private static JsonNode parametersAsSchema(JsonNode operation) {
        ObjectNode schema = JsonMapper.shared().createObjectNode();
        for (JsonNode parameter : operation.path("parameters")) {
            String name = parameter.path("in").asString() + ":"
                    + parameter.path("name").asString();
            schema.withObjectProperty("properties").set(name, parameter.path("schema"));
            if (parameter.path("required").asBoolean(false)) {
                schema.withArrayProperty("required").add(name);
            }
        }
        return schema;
    }

    private static boolean needsLogin(JsonNode operation) {
        return operation.has("security")
                && operation.get("security").valueStream().noneMatch(JsonNode::isEmpty);
    }

    private static JsonNode resolve(JsonNode document, JsonNode schema) {
        return schema.has("$ref") ? document.at(schema.get("$ref").asString().substring(1)) : schema;
    }

    private static List<String> texts(JsonNode schema, String key) {
        return schema.path(key).valueStream().map(JsonNode::asString).toList();
    }
}
