package io.tandian.social.notice;

import io.tandian.common.blog.PostTitle;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;

@Mapper
interface TitleMapper {

    /** The order of the assignments matters: the first still sees the stored version. */
    @Insert("""
            INSERT INTO post_title (user_id, post_id, version, title) VALUES (#{authorId}, #{postId}, #{version}, #{title})
            ON DUPLICATE KEY UPDATE title = IF(version < #{version}, #{title}, title), version = GREATEST(version, #{version})
            """)
    void merge(PostTitle post);

    @Delete("DELETE FROM post_title WHERE user_id = #{userId} LIMIT #{limit}")
    int deleteAll(long userId, int limit);
}
