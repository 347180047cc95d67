package io.tandian.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.e2e.support.Race;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.User;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ShopIT {

    private final User admin = User.admin();

    @Test
    void aNewInstallHasTenTypesWithFoodFirst() {
        JsonNode types = Request.of("GET /shop-type/list").data();

        assertThat(types).hasSize(10);
        assertThat(types.get(0)).hasToString("{\"id\":1,\"name\":\"美食\",\"icon\":\"/types/ms.png\",\"sort\":1}");
    }

    @Test
    void aNewMovedRetypedOrDeletedShopShowsAtOnce() {
        String near = "GET /shop/of/type?&sortBy=&x=100&y=30&typeId=";
        assertThat(Request.of(near + 1).ids()).isEmpty();

        long id = admin.openShop(100.001, 30);
        JsonNode found = Request.of(near + 1).data().get(0);
        assertThat(found.propertyNames())
                .containsExactlyInAnyOrder(
                        "id",
                        "name",
                        "typeId",
                        "images",
                        "x",
                        "y",
                        "sold",
                        "comments",
                        "score",
                        "createTime",
                        "updateTime",
                        "distance",
                        "state",
                        "posts",
                        "ratings",
                        "stars");
        assertThat(found.path("distance").asDouble()).isEqualTo(96.325);

        admin.call("PUT /shop").json(Map.of("id", id, "typeId", 2)).data();
        assertThat(Request.of(near + 1).ids()).isEmpty();
        assertThat(Request.of(near + 2).ids()).containsExactly(id);
        admin.call("PUT /shop").json(Map.of("id", id, "y", 30.1)).data();
        assertThat(Request.of(near).ids()).isEmpty();
        assertThat(Request.of(near + "&radius=12000").ids()).containsExactly(id);
        admin.call("DELETE /shop/" + id).data();
        assertThat(Request.of(near + "&radius=12000").ids()).isEmpty();
        Request.of("GET /shop/" + id).send().assertRefused(404, "SHOP_NOT_FOUND");
    }

    @Test
    void aPhonesCoordinatesGoInAndComeOutAsThePhoneGaveThem() {
        long id = admin.call("POST /shop?datum=WGS-84")
                .json(Map.of("name", "s", "typeId", 1, "x", 116.404, "y", 39.915))
                .data()
                .asLong();

        assertThat(Request.of("GET /shop/" + id).data().path("x").asDouble()).isBetween(116.41024, 116.41025);
        JsonNode found = Request.of("GET /shop/of/type?x=116.404&y=39.915&radius=5&datum=wgs84")
                .data()
                .get(0);
        assertThat(found.path("distance").asDouble()).isZero();
        assertThat(found.path("x").asDouble()).isBetween(116.40399999, 116.40400001);
        assertThat(Request.of("GET /shop/of/box?minX=116.403&minY=39.914&maxX=116.405&maxY=39.916&datum=wgs84")
                        .ids())
                .containsExactly(id);
    }

    @Test
    void anImportTakesTheGoodRowsReportsTheOthersAndIsSafeToRepeat() {
        byte[] file =
                "名称;经度;纬度;地址\n导入甲;101,5;31,5;一号\n导入乙;31,5;101,5\n导入丙;101,6;31,5\n".getBytes(Charset.forName("GBK"));
        assertThat(importing("text/csv", file).assertRefused(400, "IMPORT_CHARSET"))
                .contains("GBK");

        JsonNode first = importing("text/csv; charset=GBK", file).data();
        List<JsonNode> again =
                Race.of(3, i -> importing("text/csv; charset=GBK", file).data());

        assertThat(first.path("created").asInt()).isEqualTo(2);
        assertThat(first.at("/rejected/0/row").asInt()).isEqualTo(3);
        assertThat(first.at("/rejected/0/reason").asString()).contains("写反");
        assertThat(again)
                .allMatch(report -> report.path("created").asInt() == 0
                        && report.path("updated").asInt() == 2);
        assertThat(Request.of("GET /shop/of/name?name=导入").data().findValuesAsString("name"))
                .containsExactly("导入甲", "导入丙");
    }

    @Test
    void aFileWithTooManyRowsChangesNothing() {
        byte[] file = ("name,x,y\n" + "excess,1,1\n".repeat(500_001)).getBytes(UTF_8);

        assertThat(importing("text/csv", file).assertRefused(413, "IMPORT_TOO_MANY_ROWS"))
                .contains("500000");
        assertThat(Request.of("GET /shop/of/name?name=excess").ids()).isEmpty();
    }

    @Test
    void aPostOutlivesItsShopAndCanStillBeEdited() {
        long shop = admin.openShop(102, 30);
        long post = admin.publish(Map.of("shopId", shop));

        admin.call("DELETE /shop/" + shop).data();

        admin.call("PUT /blog/" + post)
                .json(Map.of("title", "New", "shopId", shop))
                .data();
        assertThat(admin.read(post).path("shopId").asLong()).isEqualTo(shop);
    }

    @Test
    void aClosedShopKeepsItsPageAndLeavesNearby() {
        long shop = admin.openShop(103, 30);

        admin.call("PUT /shop").json(Map.of("id", shop, "state", "closed")).data();

        assertThat(Request.of("GET /shop/" + shop).data().path("state").asString())
                .isEqualTo("closed");
        assertThat(Request.of("GET /shop/of/type?x=103&y=30").ids()).isEmpty();
        assertThat(Request.of("GET /shop/of/type?x=103&y=30&sortBy=score").ids())
                .isEmpty();
        admin.call("PUT /shop").json(Map.of("id", shop, "state", "open")).data();
        assertThat(Request.of("GET /shop/of/type?x=103&y=30").ids()).containsExactly(shop);
    }

    @Test
    void aTypeIsAddedRenamedAndDeletedOnceNoShopHasIt() {
        long type = admin.call("POST /shop-type")
                .json(Map.of("name", "Books"))
                .data()
                .asLong();
        long shop = admin.openShop(104, 30);
        admin.call("PUT /shop").json(Map.of("id", shop, "typeId", type)).data();

        admin.call("PUT /shop-type").json(Map.of("id", type, "name", "书店")).data();

        JsonNode types = Request.of("GET /shop-type/list").data();
        assertThat(types.findValuesAsString("name")).endsWith("书店");
        assertThat(types.findValuesAsString("icon"))
                .allMatch(icon ->
                        "image/png".equals(Request.of("GET /imgs" + icon).send().header("Content-Type")));
        admin.call("DELETE /shop-type/" + type).send().assertRefused(409, "SHOP_TYPE_IN_USE");
        admin.call("DELETE /shop/" + shop).data();
        admin.call("DELETE /shop-type/" + type).data();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gcj02", "wgs84"})
    void anExportStaysTextImportsUnchangedAndCarriesAnEdit(String datum) {
        String name = "=1+1, \"" + datum + "\"";
        long shop = admin.call("POST /shop")
                .json(Map.of(
                        "name",
                        name,
                        "typeId",
                        1,
                        "x",
                        105.123456789,
                        "y",
                        30,
                        "address",
                        "'007",
                        "openHours",
                        "10:00",
                        "score",
                        5))
                .data()
                .asLong();
        String file = new String(
                admin.call("GET /shop/export?datum=" + datum).send().response().body(), UTF_8);
        assertThat(file).contains("\"'=1+1", "''007", "'10:00");

        JsonNode unchanged = importing("text/csv", file.getBytes(UTF_8)).data();
        JsonNode edited = importing("text/csv", file.replace("'=1+1", "Renamed").getBytes(UTF_8))
                .data();

        assertThat(unchanged.toString())
                .contains("\"created\":0", "\"changed\":0", "\"rejected\":[]", "\"warnings\":[]");
        assertThat(edited.toString()).contains("\"created\":0", "\"changed\":1");
        assertThat(Request.of("GET /shop/" + shop).data().path("name").asString())
                .startsWith("Renamed");
    }

    @Test
    void aRowOfAnExportThatWasCopiedWithItsIdChangesNoShop() {
        importing("text/csv", "name,x,y\nFlagship,107,30\n".getBytes(UTF_8)).data();
        long shop = Request.of("GET /shop/of/type?x=107&y=30").ids().get(0);
        List<String> rows = new String(
                        admin.call("GET /shop/export").send().response().body(), UTF_8)
                .lines()
                .toList();
        String original = rows.stream()
                .filter(row -> row.contains("Flagship"))
                .findFirst()
                .orElseThrow();
        String file = String.join("\n", rows.get(0), original.replace("Flagship", "Branch"), original);

        JsonNode report = importing("text/csv", file.getBytes(UTF_8)).data();

        assertThat(report.path("rejected")).hasSize(2);
        assertThat(Request.of("GET /shop/" + shop).data().path("name").asString())
                .isEqualTo("Flagship");
    }

    @Test
    void anImportBringsBackNoDuplicateWhileTheShopThatItWasMergedIntoExists() {
        byte[] file = "name,x,y\nKept,106,30\nDuplicate,106.001,30\n".getBytes(UTF_8);
        importing("text/csv", file).data();
        List<Long> shops = Request.of("GET /shop/of/type?x=106&y=30").ids();
        admin.call("PUT /shop/" + shops.get(1) + "/merge/" + shops.get(0)).data();

        assertThat(importing("text/csv", file).data().path("created").asInt()).isZero();
        admin.call("DELETE /shop/" + shops.get(0)).data();
        assertThat(importing("text/csv", file).data().path("created").asInt()).isEqualTo(2);
    }

    private Reply importing(String contentType, byte[] file) {
        return admin.call("POST /shop/import?typeId=1")
                .body(contentType, BodyPublishers.ofByteArray(file))
                .send();
    }
}
