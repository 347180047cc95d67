package io.tandian.e2e.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

public record Reply(String request, HttpResponse<byte[]> response) {

    public static List<Long> ids(JsonNode list) {
        assertThat(list.isArray()).as("%s is a list", list).isTrue();
        return list.valueStream().map(item -> item.required("id").asLong()).toList();
    }

    public int status() {
        return response.statusCode();
    }

    public String header(String name) {
        return response.headers().firstValue(name).orElse(null);
    }

    public JsonNode json() {
        return JsonMapper.shared().readTree(response.body());
    }

    /** The files in an answer that is a ZIP, by name. */
    public Map<String, byte[]> unzipped() {
        assertThat(header("Content-Type")).as(this::toString).isEqualTo("application/zip");
        Map<String, byte[]> files = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(response.body()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), zip.readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    public JsonNode data() {
        assertThat(status()).as(this::toString).isEqualTo(200);
        JsonNode envelope = json();
        assertThat(envelope.path("success").asBoolean()).as(this::toString).isTrue();
        return envelope.path("data");
    }

    /** Checks that this is the given failure, in the envelope, and returns its message. */
    public String assertRefused(int status, String errorCode) {
        assertThat(status()).as(this::toString).isEqualTo(status);
        assertThat(header("Content-Type")).as(this::toString).startsWith("application/json");
        assertThat(json().propertyNames())
                .as(this::toString)
                .contains("success", "errorCode", "errorMsg")
                .isSubsetOf("success", "errorCode", "errorMsg", "field");
        assertThat(json().path("field").asString(null)).as(this::toString).isEqualTo(header("X-Error-Field"));
        assertThat(json().path("success").asBoolean()).isFalse();
        assertThat(json().path("errorCode").asString()).as(this::toString).isEqualTo(errorCode);
        return json().path("errorMsg").asString();
    }

    @Override
    public String toString() {
        return request + " -> " + status() + " " + new String(response.body(), UTF_8);
    }
}
