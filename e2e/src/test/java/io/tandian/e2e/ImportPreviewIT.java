package io.tandian.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.User;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ImportPreviewIT {

    private final User admin = User.admin();

    @Test
    void aDryRunStoresNothingAndReportsWhatTheImportThenDoes() {
        long existing = admin.openShop(21, 21);
        // The first new shop comes again after more than one batch.
        String file = "名称,经度,纬度,人均\nA shop,21,21,88\n"
                + IntStream.rangeClosed(0, 600)
                        .mapToObj(i -> "Preview %d,22,22,\n".formatted(i % 600))
                        .collect(joining())
                + "Bad,22,north,\n";
        var before = Sql.GEO.checksums();

        ObjectNode dryRun = (ObjectNode) send("&dryRun=true", "text/csv", file);

        assertThat(Sql.GEO.checksums()).isEqualTo(before);
        JsonNode preview = dryRun.remove("preview");
        assertThat(preview).hasSize(10);
        assertThat(Reply.ids(preview)).startsWith(existing, 0L);
        assertThat(preview.at("/0/avgPrice").asInt()).isEqualTo(88);
        assertThat(preview.at("/1/name").asString()).isEqualTo("Preview 0");
        assertThat(dryRun.path("created").asInt()).isEqualTo(600);
        assertThat(send("", "text/csv", file)).isEqualTo(dryRun);
    }

    @Test
    void aRejectionQuotesTheRowsNameAndTheFilesOwnHeadingAndValue() {
        JsonNode table = send("&dryRun=true", "text/csv", "店名,lng,Latitude,人均(元)\n甲,1,86,\n乙,1,1,很贵\n,1,1,\n");
        JsonNode features = send("&dryRun=true", "application/geo+json", """
        {"features":[{"geometry":{"type":"Point","coordinates":[1,1]},"properties":{"name":"丙","Rating":7}}]}""");

        assertThat(Stream.of(table, features)
                        .flatMap(report -> report.path("rejected").valueStream()))
                .extracting(
                        row -> row.path("name").asString(""),
                        row -> row.path("column").asString(""),
                        row -> row.path("value").asString(""))
                .containsExactly(
                        tuple("甲", "Latitude", "86"),
                        tuple("乙", "人均(元)", "很贵"),
                        tuple("", "店名", ""),
                        tuple("丙", "Rating", "7"));
    }

    @Test
    void theDefaultDatumIsNamed() {
        assertThat(Request.of("GET /shop/datum").data().asString()).isEqualTo("gcj02");
    }

    private JsonNode send(String options, String type, String file) {
        return admin.call("POST /shop/import?typeId=3" + options)
                .body(type, BodyPublishers.ofString(file))
                .data();
    }
}
