package io.tandian.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.User;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Every route gets bad input, answers with its cause in both languages, and changes nothing. */
class BadInputIT {

    /**
     * Request | body | status | code | what the English message must name. Requests are sent with no token where 401 is
     * expected, as the admin to the routes that need one, and else as a plain user. MY_ and THEIR_ stand for that user's and another user's things, and [x*9] for nine x.
     */
    private static final String TABLE = """
            POST /user/code                         | | 400 FIELD_MISSING phone
            POST /user/code?phone=                  | | 400 FIELD_MISSING phone
            POST /user/code?phone=12345             | | 400 PHONE_INVALID phone 11
            POST /user/code?phone=[1*500]           | | 400 TEXT_TOO_LONG phone 32
            POST /user/login | | 400 BODY_MALFORMED JSON
            POST /user/login | {"phone":                                  | 400 BODY_MALFORMED JSON
            POST /user/login | {"code":"1"}                               | 400 FIELD_MISSING phone
            POST /user/login | {"phone":"13700000000","code":" "}         | 400 FIELD_MISSING code
            POST /user/login | {"phone":"13700000000","code":"[1*17]"}    | 400 TEXT_TOO_LONG code 16
            POST /user/login | {"phone":["13700000000"],"code":"1"}       | 400 FIELD_WRONG_TYPE phone string
            POST /user/login | {"phone":"13700000000","code":"123456"}    | 400 CODE_EXPIRED code
            POST /user/logout | | 401 LOGIN_REQUIRED
            GET /user/me      | | 401 LOGIN_REQUIRED
            PUT /user/me | {"nickName":"x"}           | 401 LOGIN_REQUIRED
            PUT /user/me | []                         | 400 BODY_MALFORMED JSON
            PUT /user/me | {"nickName":"　"}          | 400 FIELD_MISSING nickName
            PUT /user/me | {"nickName":"[名*33]"}     | 400 TEXT_TOO_LONG nickName 32
            PUT /user/me | {"nickName":7}             | 400 FIELD_WRONG_TYPE nickName string
            PUT /user/me | {"city":"[x*65]"}          | 400 TEXT_TOO_LONG city 64
            PUT /user/me | {"introduce":"[x*129]"}    | 400 TEXT_TOO_LONG introduce 128
            PUT /user/me | {"city":"x","gender":2}    | 400 FIELD_WRONG_TYPE gender true
            PUT /user/me | {"birthday":"2001-02-29"}  | 400 FIELD_WRONG_TYPE birthday yyyy-MM-dd
            PUT /user/me | {"birthday":"2999-01-01"}  | 400 FIELD_OUT_OF_RANGE birthday 1900-01-01
            PUT /user/me | {"icon":"javascript:x"}    | 400 IMAGE_PATH_INVALID icon
            PUT /user/me | {"icon":"THEIR_IMAGE"}     | 403 NOT_OWNER
            PUT /user/me | {"icon":"MY_IMAGE"}        | 400 IMAGE_NOT_KEPT icon keep=true
            PUT /user/me | {"clear":["nickName"]}     | 400 FIELD_WRONG_TYPE clear birthday
            PUT /user/me | {"clear":[null]}           | 400 FIELD_WRONG_TYPE clear birthday
            PUT /user/me | {"clear":"city"}           | 400 FIELD_WRONG_TYPE clear array
            PUT /user/me | {"clear":["city"],"city":"x"} | 400 FIELD_SET_AND_CLEARED city clear
            PUT /user/me | {"hideBirthday":"maybe"}   | 400 FIELD_WRONG_TYPE hideBirthday true
            GET /user/abc                     | | 400 FIELD_WRONG_TYPE id integer
            GET /user/[9*30]                  | | 400 FIELD_WRONG_TYPE id integer
            GET /user/%20                     | | 400 FIELD_WRONG_TYPE id integer
            GET /user/987654321               | | 404 USER_NOT_FOUND 987654321
            GET /user/info/MY_ID              | | 401 LOGIN_REQUIRED
            GET /user/info/x                  | | 400 FIELD_WRONG_TYPE id
            GET /user/info/-1                 | | 404 USER_NOT_FOUND -1
            PUT /user/block/THEIR_ID/true     | | 401 LOGIN_REQUIRED
            PUT /user/block/MY_ID/true        | | 400 AVOID_SELF
            PUT /user/block/THEIR_ID/maybe    | | 400 FIELD_WRONG_TYPE blocked true
            PUT /user/mute/THEIR_ID/true      | | 401 LOGIN_REQUIRED
            PUT /user/mute/x/true             | | 400 FIELD_WRONG_TYPE id
            GET /user/blocked                 | | 401 LOGIN_REQUIRED
            GET /user/blocked?cursor=x        | | 400 CURSOR_INVALID cursor
            GET /user/muted                   | | 401 LOGIN_REQUIRED
            GET /user/muted?size=51           | | 400 FIELD_OUT_OF_RANGE size 50
            GET /user/sessions                | | 401 LOGIN_REQUIRED
            DELETE /user/sessions             | | 401 LOGIN_REQUIRED
            DELETE /user/sessions/1           | | 401 LOGIN_REQUIRED
            DELETE /user/sessions/x           | | 400 FIELD_WRONG_TYPE id
            DELETE /user/sessions/987654321   | | 404 SESSION_NOT_FOUND 987654321
            POST /user/me/code                | | 401 LOGIN_REQUIRED
            GET /user/export                  | | 401 LOGIN_REQUIRED
            GET /user/deletion                | | 401 LOGIN_REQUIRED
            POST /user/deletion | {"code":"1"} | 401 LOGIN_REQUIRED
            POST /user/deletion | {}           | 400 FIELD_MISSING code
            PUT /user/phone | {}                                                | 401 LOGIN_REQUIRED
            PUT /user/phone | {"phone":"13700000000","code":"1"}                | 400 FIELD_MISSING oldCode
            PUT /user/phone | {"phone":"12345","code":"1","oldCode":"1"}        | 400 PHONE_INVALID phone
            PUT /user/phone | {"phone":"13700000000","code":"1","oldCode":"1"}  | 400 OLD_CODE_INVALID oldCode
            GET /notices                      | | 401 LOGIN_REQUIRED
            GET /notices?kind=gossip          | | 400 FIELD_WRONG_TYPE kind moderation
            GET /notices?cursor=x             | | 400 CURSOR_INVALID cursor
            GET /notices/unread               | | 401 LOGIN_REQUIRED
            PUT /notices/read/1               | | 401 LOGIN_REQUIRED
            PUT /notices/read/x               | | 400 FIELD_WRONG_TYPE id
            GET /stream                       | | 401 LOGIN_REQUIRED
            POST /stream                      | | 405 METHOD_NOT_ALLOWED POST
            GET /blog/MY_POST/comments?from=x | | 400 FIELD_WRONG_TYPE from
            PUT /follow/THEIR_ID/true         | | 401 LOGIN_REQUIRED
            PUT /follow/MY_ID/true            | | 400 FOLLOW_SELF
            PUT /follow/987654321/true        | | 404 USER_NOT_FOUND 987654321
            PUT /follow/THEIR_ID/maybe        | | 400 FIELD_WRONG_TYPE isFollow true
            GET /follow/or/not/THEIR_ID       | | 401 LOGIN_REQUIRED
            GET /follow/or/not/x              | | 400 FIELD_WRONG_TYPE id
            GET /follow/common/THEIR_ID       | | 401 LOGIN_REQUIRED
            GET /follow/common/987654321      | | 404 USER_NOT_FOUND
            GET /follow/common/MY_ID?size=51  | | 400 FIELD_OUT_OF_RANGE size 50
            GET /follow/followers/MY_ID       | | 401 LOGIN_REQUIRED
            GET /follow/followers/987654321   | | 404 USER_NOT_FOUND
            GET /follow/followers/MY_ID?cursor=x      | | 400 CURSOR_INVALID cursor
            GET /follow/following/MY_ID               | | 401 LOGIN_REQUIRED
            GET /follow/following/MY_ID?cursor=[9*30] | | 400 CURSOR_INVALID cursor
            GET /follow/following/MY_ID?size=ten      | | 400 FIELD_WRONG_TYPE size integer
            POST /blog | {"title":"t","content":"c"}                 | 401 LOGIN_REQUIRED
            POST /blog | null                                        | 400 BODY_MALFORMED JSON
            POST /blog | {"title":"t","content":"c"} x               | 400 BODY_MALFORMED JSON
            POST /blog | {"x":[[*2000]                               | 400 BODY_MALFORMED JSON
            POST /blog | {"content":"c"}                             | 400 FIELD_MISSING title
            POST /blog | {"title":"t","content":" \\n"}              | 400 FIELD_MISSING content
            POST /blog | {"title":"[😀*256]","content":"c"}          | 400 TEXT_TOO_LONG title 255
            POST /blog | {"title":"t","content":"[字*2049]"}         | 400 TEXT_TOO_LONG content 2048
            POST /blog | {"title":"t","content":"[x*70000]"}         | 413 BODY_TOO_LARGE 64
            POST /blog | {"title":"\\ud83d","content":"c"}           | 400 TEXT_MALFORMED title
            POST /blog | {"title":{},"content":"c"}                  | 400 FIELD_WRONG_TYPE title string
            POST /blog | {"title":"t","content":true}                | 400 FIELD_WRONG_TYPE content string
            POST /blog | {"title":"t","content":"c","shopId":"x"}    | 400 FIELD_WRONG_TYPE shopId integer
            POST /blog | {"title":"t","content":"c","shopId":1.5}    | 400 FIELD_WRONG_TYPE shopId integer
            POST /blog | {"title":"t","content":"c","shopId":[9*30]} | 400 FIELD_WRONG_TYPE shopId integer
            POST /blog | {"title":"t","content":"c","shopId":-1}     | 400 FIELD_OUT_OF_RANGE shopId
            POST /blog | {"title":"t","content":"c","images":["a"]}  | 400 FIELD_WRONG_TYPE images string
            POST /blog | {"title":"t","content":"c","images":"[a,*10]"}     | 400 TOO_MANY_IMAGES images 9
            POST /blog | {"title":"t","content":"c","images":"/etc/hosts"}  | 400 IMAGE_PATH_INVALID images
            POST /blog | {"title":"t","content":"c","images":"THEIR_IMAGE"} | 403 NOT_OWNER
            PUT /blog/MY_POST    | {"title":"t"}            | 401 LOGIN_REQUIRED
            PUT /blog/MY_POST    | {}                       | 400 FIELD_MISSING title
            PUT /blog/MY_POST    | {"title":""}             | 400 FIELD_MISSING title
            PUT /blog/MY_POST    | {"content":"[x*2049]"}   | 400 TEXT_TOO_LONG content 2048
            PUT /blog/MY_POST    | {"content":1}            | 400 FIELD_WRONG_TYPE content
            PUT /blog/MY_POST    | {"images":"THEIR_IMAGE"} | 403 NOT_OWNER
            PUT /blog/THEIR_POST | {"title":"t"}            | 403 NOT_OWNER
            PUT /blog/MY_POST    | {"title":"t","ifVersion":9}   | 409 BLOG_CHANGED ifVersion 1
            PUT /blog/MY_POST    | {"title":"t","ifVersion":"x"} | 400 FIELD_WRONG_TYPE ifVersion integer
            PUT /blog/987654321  | {"title":"t"}            | 404 BLOG_NOT_FOUND 987654321
            DELETE /blog/MY_POST              | | 401 LOGIN_REQUIRED
            DELETE /blog/THEIR_POST           | | 403 NOT_OWNER
            DELETE /blog/0                    | | 404 BLOG_NOT_FOUND
            DELETE /blog/x                    | | 400 FIELD_WRONG_TYPE id
            PUT /blog/x      | {"title":"t"}    | 400 FIELD_WRONG_TYPE id
            PUT /blog/like/x                  | | 400 FIELD_WRONG_TYPE id
            PUT /blog/like/x/true             | | 400 FIELD_WRONG_TYPE id
            GET /blog/x/comments              | | 400 FIELD_WRONG_TYPE id
            POST /blog/x/comments | {"content":"c"} | 400 FIELD_WRONG_TYPE id
            DELETE /blog/comments/x           | | 400 FIELD_WRONG_TYPE id
            PATCH /blog/MY_POST               | | 405 METHOD_NOT_ALLOWED PATCH
            GET /blog/1.5                     | | 400 FIELD_WRONG_TYPE id
            GET /blog/987654321               | | 404 BLOG_NOT_FOUND 987654321
            GET /blog/hot?current=0           | | 400 FIELD_OUT_OF_RANGE current 10000
            GET /blog/hot?current=[9*12]      | | 400 FIELD_WRONG_TYPE current integer
            GET /blog/hot?size=51             | | 400 FIELD_OUT_OF_RANGE size 50
            GET /blog/hot?size=%ff            | | 400 REQUEST_MALFORMED
            GET /blog/of/me                   | | 401 LOGIN_REQUIRED
            GET /blog/of/me?size=-1           | | 400 FIELD_OUT_OF_RANGE size
            GET /blog/of/me?before=x          | | 400 FIELD_WRONG_TYPE before integer
            GET /blog/of/me?before=-1         | | 400 FIELD_OUT_OF_RANGE before
            GET /blog/of/me?before=987654321  | | 404 BLOG_NOT_FOUND 987654321
            GET /blog/of/user                 | | 400 FIELD_MISSING id
            GET /blog/of/user?id=             | | 400 FIELD_WRONG_TYPE id
            GET /blog/of/shop                 | | 400 FIELD_MISSING id
            GET /blog/of/shop?id=x            | | 400 FIELD_WRONG_TYPE id
            PUT /blog/like/MY_POST            | | 401 LOGIN_REQUIRED
            PUT /blog/like/987654321          | | 404 BLOG_NOT_FOUND
            PUT /blog/like/MY_POST/true       | | 401 LOGIN_REQUIRED
            PUT /blog/like/MY_POST/2          | | 400 FIELD_WRONG_TYPE isLike true
            GET /blog/likes/x                 | | 400 FIELD_WRONG_TYPE id
            GET /blog/likes/987654321         | | 404 BLOG_NOT_FOUND
            POST /blog/MY_POST/comments   | {"content":"c"}                          | 401 LOGIN_REQUIRED
            POST /blog/MY_POST/comments   | {}                                       | 400 FIELD_MISSING content
            POST /blog/MY_POST/comments   | {"content":"[x*501]"}                    | 400 TEXT_TOO_LONG content 500
            POST /blog/MY_POST/comments   | {"content":"c","parentId":"x"}           | 400 FIELD_WRONG_TYPE parentId
            POST /blog/MY_POST/comments   | {"content":"c","parentId":THEIR_COMMENT} | 400 PARENT_NOT_FOUND parentId
            POST /blog/987654321/comments | {"content":"c"}                          | 404 BLOG_NOT_FOUND
            GET /blog/MY_POST/comments?cursor=-1 | | 400 CURSOR_INVALID cursor
            GET /blog/MY_POST/comments?size=0    | | 400 FIELD_OUT_OF_RANGE size
            DELETE /blog/comments/THEIR_COMMENT  | | 401 LOGIN_REQUIRED
            DELETE /blog/comments/THEIR_COMMENT  | | 403 NOT_OWNER
            DELETE /blog/comments/987654321      | | 404 COMMENT_NOT_FOUND 987654321
            POST /upload/blog        | file=x                   | 401 LOGIN_REQUIRED
            POST /upload/blog        | {}                       | 415 MEDIA_TYPE_UNSUPPORTED multipart/form-data
            POST /upload/blog        | photo=x                  | 400 FIELD_MISSING file
            POST /upload/blog        | file=                    | 400 FIELD_MISSING file
            POST /upload/blog        | file=<svg onload=x/>     | 415 IMAGE_FORMAT_UNSUPPORTED file JPEG
            POST /upload/blog        | file=GIF89a[x*20]        | 400 IMAGE_DAMAGED file
            POST /upload/blog        | file=[x*52428801]        | 413 BODY_TOO_LARGE 50
            POST /upload/blog?keep=x | file=x                   | 400 FIELD_WRONG_TYPE keep
            DELETE /upload/blog?name=MY_IMAGE              | | 401 LOGIN_REQUIRED
            DELETE /upload/blog                            | | 400 FIELD_MISSING name
            DELETE /upload/blog?name=MY_IMAGE              | | 409 IMAGE_IN_USE
            DELETE /upload/blog?name=THEIR_IMAGE           | | 403 NOT_OWNER
            GET /upload/blog/delete?name=MY_IMAGE          | | 401 LOGIN_REQUIRED
            GET /upload/blog/delete?name=/imgs/blogs/../x  | | 400 IMAGE_PATH_INVALID name
            GET /upload/blog/delete?name=THEIR_IMAGE       | | 403 NOT_OWNER
            GET /imgs/blogs/1/x.jpg           | | 404 IMAGE_NOT_FOUND
            GET MY_IMAGE?w=401                | | 400 IMAGE_WIDTH_INVALID w 400
            GET MY_IMAGE?w=wide               | | 400 FIELD_WRONG_TYPE w integer
            GET /blog/of/follow               | | 401 LOGIN_REQUIRED
            GET /blog/of/follow?lastId=now    | | 400 FIELD_WRONG_TYPE lastId integer
            GET /blog/of/follow?lastId=-1     | | 400 FIELD_OUT_OF_RANGE lastId
            GET /blog/of/follow?offset=10001  | | 400 FIELD_OUT_OF_RANGE offset 10000
            GET /blog/of/follow?cursor=7      | | 400 CURSOR_INVALID cursor
            GET /blog/of/follow?size=51       | | 400 FIELD_OUT_OF_RANGE size 50
            GET /feed/for-you?size=51                    | | 400 FIELD_OUT_OF_RANGE size 50
            GET /feed/for-you?cursor=7                   | | 400 CURSOR_INVALID cursor
            GET /feed/for-you?cursor=personal-[0*16]-10  | | 409 SCROLL_EXPIRED
            GET /feed/trending?size=many                 | | 400 FIELD_WRONG_TYPE size integer
            GET /feed/trending?cursor=shared-[0*16]-10   | | 409 SCROLL_EXPIRED
            PUT /feed/not-interested/THEIR_POST/true  | | 401 LOGIN_REQUIRED
            PUT /feed/not-interested/THEIR_POST/maybe | | 400 FIELD_WRONG_TYPE notInterested true
            PUT /feed/not-interested/987654321/true   | | 404 BLOG_NOT_FOUND 987654321
            PUT /user/me | {"personalized":"maybe"}   | 400 FIELD_WRONG_TYPE personalized true
            GET /feed/newest                  | | 401 LOGIN_REQUIRED
            POST /blog | {"title":"t","content":"c","shopId":987654321} | 404 SHOP_NOT_FOUND 987654321
            PUT /blog/MY_POST | {"shopId":987654321}                    | 404 SHOP_NOT_FOUND 987654321
            POST /user/sign                        | | 401 LOGIN_REQUIRED
            GET /user/sign/count                   | | 401 LOGIN_REQUIRED
            GET /user/sign/calendar                | | 401 LOGIN_REQUIRED
            GET /user/sign/calendar?month=2026-13  | | 400 FIELD_WRONG_TYPE month yyyy-MM
            POST /user/sign/makeup?date=20261201   | | 401 LOGIN_REQUIRED
            POST /user/sign/makeup                 | | 400 FIELD_MISSING date
            POST /user/sign/makeup?date=1/2/2026   | | 400 FIELD_WRONG_TYPE date yyyy-MM-dd
            POST /user/sign/makeup?date=2001-01-01 | | 400 FIELD_OUT_OF_RANGE date
            GET /stats/uv                          | | 401 LOGIN_REQUIRED
            GET /stats/uv                          | | 403 ADMIN_REQUIRED
            GET /stats/uv?scope=shop:A_SHOP        | | 403 ADMIN_REQUIRED
            GET /stats/uv?scope=blog:THEIR_POST    | | 403 NOT_OWNER
            GET /stats/uv?scope=blog:987654321     | | 404 BLOG_NOT_FOUND
            GET /stats/uv?scope=user:1             | | 400 FIELD_WRONG_TYPE scope site
            GET /stats/daily?from=soon             | | 400 FIELD_WRONG_TYPE from
            GET /stats/top?from=20260101           | | 400 FIELD_MISSING kind
            GET /stats/top?kind=user               | | 400 FIELD_WRONG_TYPE kind shop
            GET /stats/top?kind=blog&size=51       | | 400 FIELD_OUT_OF_RANGE size 50
            POST /reports | {"target":"blog:THEIR_POST","reason":"spam"}  | 401 LOGIN_REQUIRED
            POST /reports | {"reason":"spam"}                             | 400 FIELD_MISSING target
            POST /reports | {"target":"shop:1","reason":"spam"}           | 400 FIELD_WRONG_TYPE target comment
            POST /reports | {"target":"blog:THEIR_POST","reason":"dull"}  | 400 FIELD_WRONG_TYPE reason illegal
            POST /reports | {"target":"user:THEIR_ID","reason":"other","text":"[x*501]"} | 400 TEXT_TOO_LONG text 500
            POST /reports | {"target":"user:987654321","reason":"spam"}    | 404 USER_NOT_FOUND 987654321
            POST /reports | {"target":"comment:987654321","reason":"spam"} | 404 COMMENT_NOT_FOUND 987654321
            GET /admin/queue?cursor=x              | | 400 CURSOR_INVALID cursor
            GET /admin/posts?userId=x              | | 400 FIELD_WRONG_TYPE userId
            GET /admin/comments?userId=-1          | | 400 FIELD_OUT_OF_RANGE userId
            GET /admin/history/blog:987654321      | | 404 BLOG_NOT_FOUND 987654321
            GET /admin/log?target=x                | | 400 FIELD_WRONG_TYPE target
            GET /admin/users?q=[x*65]              | | 400 TEXT_TOO_LONG q 64
            GET /admin/users/987654321             | | 404 USER_NOT_FOUND 987654321
            GET /admin/featured                    | | 403 MODERATOR_REQUIRED
            GET /admin/words                       | | 403 ADMIN_REQUIRED
            PUT /admin/words | {"hold":[]}                        | 400 FIELD_MISSING refuse
            PUT /admin/words | {"hold":["a","*"],"refuse":[]}     | 400 WORD_EMPTY hold 2
            PUT /admin/words | {"hold":["[x*101]"],"refuse":[]}   | 400 TEXT_TOO_LONG hold 100
            PUT /admin/hidden/blog:987654321/true  | {}                      | 404 BLOG_NOT_FOUND 987654321
            PUT /admin/hidden/user:987654321/true  | {}                      | 404 USER_NOT_FOUND 987654321
            PUT /admin/hidden/user:THEIR_ID/true   | {"version":9}           | 409 VERSION_CHANGED version 1
            PUT /admin/hidden/blog:THEIR_POST/true | {"reason":"[x*201]"}    | 400 TEXT_TOO_LONG reason 200
            PUT /admin/banned/THEIR_ID/true        | {"until":"tomorrow"}    | 400 FIELD_WRONG_TYPE until
            PUT /admin/banned/THEIR_ID/true        | {"until":"2001-01-01"}  | 400 TIME_PAST until
            PUT /admin/featured/987654321/true     | | 404 BLOG_NOT_FOUND 987654321
            PUT /admin/moderators/987654321/true   | | 404 USER_NOT_FOUND 987654321
            DELETE /admin/users/987654321/sessions | | 404 USER_NOT_FOUND 987654321
            DELETE /admin/images?name=x            | | 404 IMAGE_NOT_FOUND
            GET /stats/uv?from=soon                | | 400 FIELD_WRONG_TYPE from
            GET /stats/uv?from=20260102&to=20260101 | | 400 RANGE_REVERSED from to
            GET /stats/uv?from=20260101&to=20270102 | | 400 RANGE_TOO_LONG 366
            POST /shop-type/list              | | 405 METHOD_NOT_ALLOWED POST
            POST /shop/datum                  | | 405 METHOD_NOT_ALLOWED POST
            GET /shop/x                       | | 400 FIELD_WRONG_TYPE id
            GET /shop/987654321               | | 404 SHOP_NOT_FOUND 987654321
            GET /shop/A_SHOP?datum=mars       | | 400 FIELD_WRONG_TYPE datum wgs84
            GET /shop/of/type?x=120           | | 400 FIELD_MISSING y
            GET /shop/of/type?x=east&y=30     | | 400 FIELD_WRONG_TYPE x number
            GET /shop/of/type?x=NaN&y=30      | | 400 COORDINATE_NOT_FINITE x NaN
            GET /shop/of/type?x=30&y=120      | | 400 COORDINATES_SWAPPED x y
            GET /shop/of/type?x=181&y=30      | | 400 LONGITUDE_OUT_OF_RANGE x 180
            GET /shop/of/type?x=120&y=85.06   | | 400 LATITUDE_OUT_OF_RANGE y 85.05112878
            GET /shop/of/type?radius=50001    | | 400 FIELD_OUT_OF_RANGE radius 50000
            GET /shop/of/type?sortBy=id;--    | | 400 FIELD_WRONG_TYPE sortBy score
            GET /shop/of/type?typeId=food     | | 400 FIELD_WRONG_TYPE typeId
            GET /shop/of/box?minX=1&minY=1&maxX=2        | | 400 FIELD_MISSING maxY
            GET /shop/of/box?minX=1&minY=2&maxX=2&maxY=1 | | 400 RANGE_REVERSED minY maxY
            GET /shop/of/box?minX=2&minY=1&maxX=1&maxY=2 | | 400 RANGE_REVERSED minX maxX
            GET /shop/of/name?name=[x*129]    | | 400 TEXT_TOO_LONG name 128
            POST /shop | {"name":"s","typeId":1,"x":1,"y":1}             | 401 LOGIN_REQUIRED
            POST /shop | {"name":"s","typeId":1,"x":1,"y":1}             | 403 ADMIN_REQUIRED
            POST /shop | {"typeId":1,"x":1,"y":1}                        | 400 FIELD_MISSING name
            POST /shop | {"name":"s","x":1,"y":1}                        | 400 FIELD_MISSING typeId
            POST /shop | {"name":"s","typeId":99,"x":1,"y":1}            | 400 SHOP_TYPE_UNKNOWN typeId 99
            POST /shop | {"name":"[x*129]","typeId":1,"x":1,"y":1}       | 400 TEXT_TOO_LONG name 128
            POST /shop | {"name":"s","typeId":1,"x":"NaN","y":1}         | 400 COORDINATE_NOT_FINITE x
            POST /shop | {"name":"s","typeId":1,"x":true,"y":1}          | 400 FIELD_WRONG_TYPE x number
            POST /shop | {"name":"s","typeId":1,"x":1,"y":1,"score":51}  | 400 FIELD_OUT_OF_RANGE score 50
            PUT /shop  | {"id":A_SHOP,"name":"s"}                        | 403 ADMIN_REQUIRED
            PUT /shop  | {"name":"s"}                                    | 400 FIELD_MISSING id
            PUT /shop  | {"id":A_SHOP,"name":" "}                        | 400 FIELD_MISSING name
            PUT /shop  | {"id":A_SHOP,"name":"s","y":89}                 | 400 LATITUDE_OUT_OF_RANGE y
            PUT /shop  | {"id":987654321,"name":"s"}                     | 404 SHOP_NOT_FOUND
            DELETE /shop/A_SHOP               | | 403 ADMIN_REQUIRED
            DELETE /shop/987654321            | | 404 SHOP_NOT_FOUND
            POST /shop/import?typeId=1  | {"features":[]} | 403 ADMIN_REQUIRED
            POST /shop/import?typeId=99 | {"features":[]} | 400 SHOP_TYPE_UNKNOWN typeId
            POST /shop/import?dryRun=x  | {"features":[]} | 400 FIELD_WRONG_TYPE dryRun true
            POST /shop/import?typeId=1  | {"features":[{} | 400 IMPORT_NOT_GEOJSON GeoJSON
            POST /shop/import?columns=x | {"features":[]} | 400 IMPORT_COLUMNS_INVALID columns
            GET /shop/export                  | | 403 ADMIN_REQUIRED
            GET /shop/export?datum=mars       | | 400 FIELD_WRONG_TYPE datum
            GET /shop/cities?datum=mars       | | 400 FIELD_WRONG_TYPE datum
            GET /shop/datum/convert?x=1       | | 400 FIELD_MISSING y
            PUT /shop  | {"id":A_SHOP,"state":"gone"} | 400 FIELD_WRONG_TYPE state closed
            PUT /shop/A_SHOP/merge/1          | | 403 ADMIN_REQUIRED
            PUT /shop/A_SHOP/merge/A_SHOP     | | 400 MERGE_SELF
            PUT /shop/A_SHOP/merge/987654321  | | 404 SHOP_NOT_FOUND 987654321
            POST /shop-type | {"name":"t"}          | 403 ADMIN_REQUIRED
            POST /shop-type | {}                    | 400 FIELD_MISSING name
            POST /shop-type | {"name":"KTV"}        | 409 SHOP_TYPE_NAME_TAKEN
            PUT /shop-type  | {"id":987,"name":"t"} | 404 SHOP_TYPE_NOT_FOUND 987
            DELETE /shop-type/1               | | 409 SHOP_TYPE_IN_USE
            GET /search/shops                 | | 400 FIELD_MISSING q
            GET /search/shops?q=a&x=120       | | 400 FIELD_MISSING y
            GET /search/posts?q=[x*256]       | | 400 TEXT_TOO_LONG q 255
            GET /search/posts?q=a&sortBy=x    | | 400 FIELD_WRONG_TYPE sortBy newest
            GET /search/users?q=a&cursor=x    | | 400 CURSOR_INVALID cursor
            GET /feed/trending?city=[x*65]    | | 400 TEXT_TOO_LONG city 64
            POST /blog | {"title":"t","content":"c","rating":5}                 | 400 RATING_WITHOUT_SHOP shopId
            POST /blog | {"title":"t","content":"c","shopId":A_SHOP,"rating":6} | 400 FIELD_OUT_OF_RANGE rating 5
            PUT /user/me | {"nickName":"\\u3164\\u2800"} | 400 FIELD_MISSING nickName
            POST /shop/import?typeId=1  | file=x          | 415 MEDIA_TYPE_UNSUPPORTED
            """;

    private static final Pattern REPEAT = Pattern.compile("\\[([^*\"]{1,2}?)\\*(\\d+)]");
    private static final Pattern CHINESE = Pattern.compile("\\p{IsHan}");

    private static final Map<String, Object> NAMES = new HashMap<>();
    private static User me;
    private static User admin;

    @BeforeAll
    static void createThings() {
        me = User.create();
        admin = User.admin();
        NAMES.put("A_SHOP", admin.openShop(3, 3));
        User them = User.create();
        String myImage = me.upload(false);
        long theirPost = them.publish();
        NAMES.putAll(Map.of(
                "MY_ID", me.id(),
                "MY_IMAGE", myImage,
                "MY_POST", me.publish(Map.of("images", myImage)),
                "THEIR_ID", them.id(),
                "THEIR_IMAGE", them.upload(false),
                "THEIR_POST", theirPost,
                "THEIR_COMMENT", them.comment(theirPost)));
        // Leave the sweepers nothing to change.
        Sql.BLOG.run("DELETE FROM image WHERE expires_at = 0");
        await().until(() -> Sql.BLOG.number("SELECT COUNT(*) FROM outbox") == 0);
        await().until(() -> Sql.SOCIAL.number("SELECT COUNT(*) FROM outbox") == 0);
        await().until(() ->
                Sql.SOCIAL.number("SELECT COUNT(*) FROM authored_post WHERE user_id IN (?, ?)", me.id(), them.id())
                        == 2);
    }

    @TestFactory
    Stream<DynamicTest> isRefusedWithItsCauseAndChangesNothing() {
        var before = everythingStored();
        return Stream.concat(
                TABLE.lines().map(row -> DynamicTest.dynamicTest(row, () -> assertRefused(row))),
                Stream.of(DynamicTest.dynamicTest(
                        "nothing has changed",
                        () -> assertThat(everythingStored()).isEqualTo(before))));
    }

    @Test
    void theTableCoversEveryDocumentedRoute() {
        JsonNode paths = Request.of("GET /v3/api-docs").send().json().required("paths");
        paths.forEachEntry((path, methods) -> methods.propertyNames().forEach(method -> {
            String pattern = path.replace("{path}", ".+").replaceAll("\\{\\w+}", "[^/ ]+");
            // A route that takes no input can only be sent the wrong method.
            String verb =
                    List.of("/shop-type/list", "/shop/datum").contains(path) ? "POST" : method.toUpperCase(Locale.ROOT);
            assertThat(TABLE).containsPattern("(?m)^" + verb + " " + pattern + "[? ]");
        }));
    }

    @Test
    void aRefusalOfOneFieldNamesItInAHeader() {
        assertThat(me.call("POST /blog").json(Map.of("title", "t")).send().header("X-Error-Field"))
                .isEqualTo("content");
        assertThat(Request.of("POST /user/code?phone=1").send().header("X-Error-Field"))
                .isEqualTo("phone");
        assertThat(me.call("GET /blog/987654321").send().header("X-Error-Field"))
                .isNull();
    }

    @Test
    void aBodyThatIsNotJsonIsToldWhatToSend() {
        Reply reply = me.call("POST /blog")
                .body("text/plain", BodyPublishers.ofString("title=t"))
                .send();

        assertThat(reply.assertRefused(415, "MEDIA_TYPE_UNSUPPORTED")).contains("application/json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"*/*", "application/*", "json", "application/json;charset=none", "multipart/form-data"})
    void anOddContentTypeIsRefused(String type) {
        for (String route : List.of("POST /blog", "POST /upload/blog")) {
            Reply reply =
                    me.call(route).body(type, BodyPublishers.ofString("{}")).send();

            assertThat(reply.status()).as(reply::toString).isIn(400, 415);
            assertThat(reply.json().path("errorMsg").asString()).isNotEmpty();
        }
    }

    @Test
    void strayParametersAreIgnored() {
        assertThat(Request.of("GET /blog/hot?size=1&size.x=1&class.name=x&a[]=1")
                        .ids())
                .hasSize(1);
    }

    private static Object everythingStored() {
        return List.of(
                Sql.SOCIAL.checksums(),
                Sql.BLOG.checksums(),
                Sql.GEO.checksums(),
                Sql.STATS.rows("CHECKSUM TABLE sign_month"));
    }

    private static void assertRefused(String row) {
        String[] cells = expand(row).split(" *\\| *", -1);
        List<String> expected = List.of(cells[2].split(" ", -1));
        int status = Integer.parseInt(expected.get(0));
        User sender = status != 403 && cells[0].matches("\\w+ /(shop|admin|stats/daily|stats/top).*") ? admin : me;
        Request request = status == 401 ? Request.of(cells[0]) : sender.call(cells[0]);
        String body = cells[1];
        int equals = body.indexOf('=');
        if (equals > 0 && Character.isLetter(body.charAt(0))) {
            request.file(body.substring(0, equals), body.substring(equals + 1).getBytes(UTF_8));
        } else {
            request.json(body);
        }

        Reply refusal = request.send();
        String chinese = refusal.assertRefused(status, expected.get(1));
        String english =
                request.header("Accept-Language", "en-GB,en;q=0.9").send().assertRefused(status, expected.get(1));

        assertThat(chinese).containsPattern(CHINESE);
        assertThat(english).doesNotContainPattern(CHINESE);
        expected.stream().skip(2).forEach(word -> assertThat(english).contains(word));
        if (expected.size() > 2 && expected.get(1).matches("(FIELD|TEXT)_.*")) {
            // A refusal of a choice of fields, or of one entry in a list, names no field.
            boolean ofOneField = !english.matches("\\w+( \\||\\[).*");
            assertThat(refusal.json().path("field").asString()).isEqualTo(ofOneField ? expected.get(2) : "");
            assertThat(chinese).doesNotContainPattern("\\b(string|integer|number|array)\\b|^" + expected.get(2));
        }
    }

    private static String expand(String row) {
        for (var name : NAMES.entrySet()) {
            row = row.replace(name.getKey(), name.getValue().toString());
        }
        return REPEAT.matcher(row).replaceAll(repeat -> repeat.group(1).repeat(Integer.parseInt(repeat.group(2))));
    }
}
