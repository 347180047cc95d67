package io.tandian.deploy.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShopImportTest {
    @TempDir
    private Path directory;

    private final List<String> received = new CopyOnWriteArrayList<>();

    @Test
    void sendsTheFileWithItsOptionsAndPrintsTheReport() throws IOException {
        Files.writeString(directory.resolve("a b.CSV"), "rows");

        var report = run(
                "{\"success\":true,\"data\":{\"created\":2,\"updated\":1,\"rejected\":[{\"row\":7,\"reason\":\"why\"}]}}",
                "--type",
                "3",
                "a b.CSV",
                "--charset",
                "GBK",
                "--datum",
                "wgs84",
                "--columns",
                "x:E");

        assertThat(received)
                .containsExactly(
                        "/shop/import?typeId=3&datum=wgs84&city=&columns=x%3AE", "text/csv; charset=GBK", "rows");
        assertThat(report.lines()).containsExactly("row 7: why", "2 created, 1 updated (0 changed), 1 rejected");
    }

    @Test
    void aRefusalIsPassedOn() throws IOException {
        Files.writeString(directory.resolve("a.geojson"), "{}");

        assertThatThrownBy(() -> run("{\"success\":false,\"errorMsg\":\"No features.\"}", "a.geojson"))
                .hasMessage("No features.");
        assertThat(received).contains("application/geo+json; charset=UTF-8");
    }

    @Test
    void wrongArgumentsAreNamed() {
        assertThatThrownBy(() -> ShopImport.parse(directory, List.of("none.csv")))
                .hasMessageContaining("none.csv");
        assertThatThrownBy(() -> ShopImport.parse(directory, List.of("--kind", "1")))
                .hasMessageContaining("--kind");
    }

    private String run(String answer, String... arguments) throws IOException {
        var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            received.add(exchange.getRequestURI().toString());
            received.add(exchange.getRequestHeaders().getFirst("Content-Type"));
            received.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(answer.getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        try {
            var gateway = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
            return ShopImport.parse(directory, List.of(arguments)).sendTo(gateway, "token", line -> {});
        } finally {
            server.stop(0);
        }
    }
}
