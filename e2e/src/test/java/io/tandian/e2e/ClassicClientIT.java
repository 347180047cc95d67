package io.tandian.e2e;

import static io.tandian.e2e.support.SpareGateway.classic;
import static io.tandian.e2e.support.SpareGateway.plain;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.e2e.support.Pictures;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.User;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The course's pages depend on these exact shapes, and on the gateway's classic mode. */
@Order(Integer.MAX_VALUE) // So that the spare gateway does not run beside the other tests.
class ClassicClientIT {

    private static final String USER = "{icon:text,id:number,nickName:text}";
    private static final String LISTED_USER = "{following:boolean,followsMe:boolean,icon:text,id:number,nickName:text}";
    private static final String POST =
            "{comments:number,content:text,createTime:time,edited:boolean,following:boolean,icon:text,id:number,"
                    + "images:text,isLike:boolean,liked:number,name:text,photos:[],shopId:number,shopName:text,title:text,"
                    + "updateTime:time,userId:number,version:number}";
    private static final String SHOP =
            "{address:text,area:text,avgPrice:number,comments:number,createTime:time,%sid:number,images:text,"
                    + "name:text,openHours:text,posts:number,ratings:number,score:number,sold:number,stars:[number],state:text,"
                    + "typeId:number,updateTime:time,x:number,y:number}";

    private final User author = User.create();
    private final User reader = User.create();

    @Test
    void everyRouteOfTheCourseHasItsShape() {
        Map<String, Object> fields = Map.of(
                "name",
                "经典",
                "typeId",
                9,
                "x",
                7,
                "y",
                7,
                "area",
                "a",
                "address",
                "b",
                "avgPrice",
                1,
                "openHours",
                "c");
        long shop = assertShape(User.admin().call("POST /shop").json(fields), "number")
                .asLong();
        assertShape(User.admin().call("PUT /shop").json(Map.of("id", shop, "score", 40)), "none");
        String photo = assertShape(author.call("POST /upload/blog").file("file", Pictures.jpeg(9, 9)), "text")
                .asString();
        assertShape(author.call("GET /upload/blog/delete?name=/imgs" + photo), "none");
        long post = assertShape(
                        author.call("POST /blog")
                                .json(Map.of("title", "t", "content", "c", "images", "", "shopId", shop)),
                        "number")
                .asLong();
        await().until(() -> author.call("GET /user/info/" + author.id()).data().has("posts"));

        String shapes = """
                PUT /follow/AUTHOR/true                      none
                GET /follow/or/not/AUTHOR                    boolean
                GET /follow/common/READER                    [LISTED]
                GET /user/me                                 USER
                GET /user/AUTHOR                             USER
                GET /user/info/AUTHOR                        {blocking:boolean,fans:number,followee:number,muting:boolean,posts:number,userId:number}
                PUT /blog/like/THE_POST                      {isLike:boolean,liked:number}
                GET /blog/likes/THE_POST                     [LISTED]
                GET /blog/THE_POST                           A_POST
                GET /blog/of/user?&id=AUTHOR&current=1       [A_POST]
                GET /blog/of/me                              []
                GET /blog/of/follow?&lastId=9999999999999    {cursor:text,list:[A_POST],minTime:number,offset:number}
                GET /blog/of/follow?&lastId=1&offset=1       none
                GET /shop-type/list                          [{icon:text,id:number,name:text,sort:number}]
                GET /shop/THE_SHOP                           A_SHOP
                GET /shop/of/name?name=经典                  [A_SHOP]
                GET /shop/of/type?&typeId=9&current=1&x=7&y=7  [NEAR_SHOP]
                GET /shop/undefined                          {images:text}
                GET /voucher/list/THE_SHOP                   []
                POST /user/sign                              none
                GET /user/sign/count                         number
                POST /user/logout                            none
                """;
        Map<String, Object> names = Map.of(
                "AUTHOR",
                author.id(),
                "READER",
                reader.id(),
                "THE_POST",
                post,
                "THE_SHOP",
                shop,
                "USER",
                USER,
                "A_POST",
                POST,
                "LISTED",
                LISTED_USER,
                "A_SHOP",
                SHOP.formatted(""),
                "NEAR_SHOP",
                SHOP.formatted("distance:number,"));
        for (var name : names.entrySet()) {
            shapes = shapes.replace(name.getKey(), name.getValue().toString());
        }

        shapes.lines()
                .map(line -> line.split(" +", -1))
                .forEach(row -> assertShape(reader.call(row[0] + " " + row[1]), row[2]));
        // A post need not have a shop, may have photos, and the hot list holds those of other tests.
        assertThat(shapeOf(classic(Request.of("GET /blog/hot?current=1")).data().get(0))
                        .replace("{height:number,path:text,width:number}", ""))
                .isIn(POST, POST.replace("shopName:text,", ""), POST.replace("shopId:number,shopName:text,", ""));
    }

    @Test
    void markupIsMadeInertInEveryAnswerThatHoldsAPostUnlessTheClientIsPlain() {
        long post = author.publish(Map.of("title", "<img src=x> & co", "content", "<b a=\"1\">&\r\n好\n"));
        reader.follow(author);

        for (String route :
                List.of("/blog/" + post, "/%62log/" + post, "/blog/of/user?id=" + author.id(), "/blog/of/follow")) {
            JsonNode data = classic(reader.call("GET " + route)).data();
            assertThat(data.findValuesAsString("title")).containsExactly("＜img src=x＞ & co");
            assertThat(data.findValuesAsString("content")).containsExactly("&lt;b a=&quot;1&quot;&gt;&amp;<br/>好<br/>");
        }
        assertThat(plain(reader.call("GET /blog/" + post)).data().path("title").asString())
                .isEqualTo("<img src=x> & co");
    }

    @Test
    void refusalsComeAs200ExceptForAMissingLoginAndForPlainClients() {
        classic(Request.of("GET /blog/987654321")).send().assertRefused(200, "BLOG_NOT_FOUND");
        classic(Request.of("POST /voucher-order/seckill/1")).send().assertRefused(200, "ROUTE_NOT_FOUND");
        classic(Request.of("GET /user/me")).send().assertRefused(401, "LOGIN_REQUIRED");
        plain(Request.of("GET /blog/987654321")).send().assertRefused(404, "BLOG_NOT_FOUND");
        plain(Request.of("GET /voucher/list/1")).send().assertRefused(404, "ROUTE_NOT_FOUND");
    }

    private static JsonNode assertShape(Request request, String shape) {
        JsonNode data = classic(request).data();
        assertThat(shapeOf(data)).as(request::toString).isEqualTo(shape);
        return data;
    }

    private static String shapeOf(JsonNode value) {
        if (value.isObject()) {
            return value.propertyNames().stream()
                    .sorted()
                    .map(name -> name + ":" + shapeOf(value.get(name)))
                    .collect(joining(",", "{", "}"));
        }
        if (value.isArray()) {
            return value.valueStream().map(ClassicClientIT::shapeOf).distinct().collect(joining("|", "[", "]"));
        }
        if (value.isString()) {
            return value.asString().matches("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d") ? "time" : "text";
        }
        return value.isMissingNode() ? "none" : value.getNodeType().name().toLowerCase(Locale.ROOT);
    }
}
