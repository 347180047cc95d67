package io.tandian.common;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.common.blog.Post;
import io.tandian.common.event.EventType;
import io.tandian.common.identity.Login;
import io.tandian.common.redis.SetKey;
import io.tandian.common.redis.ValueKey;
import io.tandian.common.social.UserCard;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.ClassPathScanningCandidateComponentProvider;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;
import tools.jackson.databind.json.JsonMapper;

/** Two releases run side by side during an upgrade, and read each other's Redis values and events. */
class SharedShapesTest {

    /** Never change or remove a field here: give the key a new name. {@link ValueKey} says when one may be added. */
    private static final String KEYS = """
            blocked         Set of ids
            featured        {postIds:List<Long>}
            follow-version  Long
            followees       Set of ids
            login           {userId:long phone:String moderator:boolean checkedIn:String}
            muted           Set of ids
            personalized    Boolean
            post            {id:long userId:long shopId:Long title:String content:String images:String liked:long \
            comments:long createdAt:long updatedAt:long version:long photos:List<{path:String width:Integer height:Integer}> \
            state:State reason:String rating:Integer}
            recent-likes    {fromId:long postIds:Set<Long>}
            shop            {id:long name:String mergedIds:List<Long>}
            taste           {likes:List<{postId:long authorId:long time:long}> \
            dismissals:List<{postId:long authorId:long shopId:long time:long}> dismissalCount:int}
            user-card       {id:long nickName:String icon:String banned:Boolean leaving:Boolean}
            words-version   Long
            """;

    /** Never change a line here: add an event with a new tag. */
    private static final String EVENTS = """
            tandian-blog-events/BlogDeleted              {authorId:long post:{time:long id:long}}
            tandian-blog-events/BlogEdited               {post:{postId:long authorId:long version:long title:String}}
            tandian-blog-events/BlogPublished            {authorId:long post:{time:long id:long}}
            tandian-blog-events/BlogStateChanged         {id:long authorId:long state:State stateVersion:long}
            tandian-blog-events/CommentChanged           {id:long authorId:long postId:long postAuthorId:long repliedToId:Long \
            version:long time:long liveText:String}
            tandian-blog-events/LikesChanged             {post:{postId:long authorId:long version:long title:String} version:long \
            time:long added:List<Long> removed:List<Long>}
            tandian-blog-events/OwnerAffected            {ownerId:long postId:Long decision:ACTED}
            tandian-blog-events/PopularLikesChanged      {post:{postId:long authorId:long version:long title:String} version:long \
            time:long added:List<Long> removed:List<Long>}
            tandian-blog-events/PostSnapshot             {posts:List<{id:long authorId:long deleted:boolean}> last:boolean}
            tandian-blog-events/ShopPostChanged          SHOP_POST
            tandian-blog-events/ShopPostSnapshot         {posts:List<SHOP_POST> suspended:List<{userId:long revision:long}> last:boolean}
            tandian-social-events/ShopPostSnapshotRequested {afterId:long}
            tandian-social-events/AccountChanged         {userId:long revision:long suspended:boolean hidden:boolean shown:VERSION \
            withheld:{text:VERSION hold:{kind:Kind cause:String}} replaced:VERSION cause:ACTED}
            tandian-social-events/AccountErased          {userId:long}
            tandian-social-events/AvoidanceChanged       {userId:long otherId:long blocking:boolean muting:boolean revision:long}
            tandian-social-events/ModeratorActed         ACTED
            tandian-social-events/PostSnapshotRequested  {afterId:long}
            tandian-views/ActiveUsers                    {users:List<{userId:long time:long}>}
            tandian-views/ViewBatch                      {id:UUID views:List<{time:long scope:{kind:Kind id:long} visitor:String}>}
            """.replace(
                    "VERSION",
                    "{number:long authorId:long time:long content:{title:String content:String nickName:String city:String introduce:String photos:List<String>}}")
            .replace(
                    "SHOP_POST",
                    "{id:long authorId:long shopId:long rating:int ratedAt:long live:boolean version:long}")
            .replace("ACTED", "{id:UUID time:long moderatorId:long action:Action target:String reason:String}");

    @Test
    void everySharedKeyHasItsPinnedShape() {
        Stream<String> values = constants(ValueKey.class).map(key -> key.prefix() + " " + shapeOf(key.type()));
        Stream<String> sets = constants(SetKey.class).map(key -> key.prefix() + " Set of ids");
        Stream<String> login = Stream.of(Login.key("token").split(":", -1)[1] + " " + shapeOf(Login.class));

        assertThat(Stream.of(values, sets, login).flatMap(identity()))
                .containsExactlyInAnyOrderElementsOf(linesOf(KEYS));
    }

    @Test
    void everyEventHasItsPinnedShape() {
        assertThat(constants(EventType.class).map(type -> type.topic() + "/" + type.tag() + " " + shapeOf(type.body())))
                .containsExactlyInAnyOrderElementsOf(linesOf(EVENTS));
    }

    @Test
    void aValueIsWrittenWithItsComponentsAndNothingElse() {
        Post post = new Post(1, 2, 3L, "t", "c", "/a.jpg", 4, 5, 6, 7);

        assertThat(JsonMapper.shared().writeValueAsString(List.of(post, new UserCard(1, "n", ""))))
                .isEqualTo("""
                [{"id":1,"userId":2,"shopId":3,"title":"t","content":"c","images":"/a.jpg","liked":4,"comments":5,"createdAt":6,\
                "updatedAt":7,"version":1,"photos":[{"path":"/a.jpg","width":null,"height":null}],"state":"live","reason":null,"rating":null},\
                {"id":1,"nickName":"n","icon":""}]""");
    }

    private static List<String> linesOf(String table) {
        return table.lines().map(line -> line.replaceAll(" +", " ")).toList();
    }

    private static <T> Stream<T> constants(Class<T> type) {
        var scanner = new ClassPathScanningCandidateComponentProvider(false);
        scanner.addIncludeFilter((reader, factory) -> true);
        return scanner.findCandidateComponents("io.tandian.common").stream()
                .map(found -> ClassUtils.resolveClassName(found.getBeanClassName(), null))
                .flatMap(holder -> Arrays.stream(holder.getFields()))
                .filter(field -> field.getType() == type)
                .map(field -> type.cast(ReflectionUtils.getField(field, null)));
    }

    private static String shapeOf(Type type) {
        if (type instanceof ParameterizedType container) {
            return shapeOf(container.getRawType()) + "<" + shapeOf(container.getActualTypeArguments()[0]) + ">";
        }
        Class<?> plain = (Class<?>) type;
        return plain.isRecord()
                ? Arrays.stream(plain.getRecordComponents())
                        .map(field -> field.getName() + ":" + shapeOf(field.getGenericType()))
                        .collect(joining(" ", "{", "}"))
                : plain.getSimpleName();
    }
}
