package io.tandian.social.profile;

import static java.util.Objects.requireNonNullElse;

import io.tandian.common.moderation.Verdict;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

/** A profile's text. The accepted one is spread over {@code account} and {@code profile}. */
@Mapper
interface TextMapper {

    record Accepted(
            boolean hidden,
            @Nullable String hideReason,
            long version,
            long writtenAt,
            String nickName,
            String icon,
            @Nullable String city,
            @Nullable String introduce) {

        ProfileText text() {
            return new ProfileText(nickName, icon, city, introduce);
        }
    }

    record Withheld(
            @Nullable String reason,
            Verdict.@Nullable Kind holdKind,
            @Nullable String holdCause,
            long version,
            long writtenAt,
            String nickName,
            String icon,
            @Nullable String city,
            @Nullable String introduce) {

        ProfileText text() {
            return new ProfileText(nickName, icon, city, introduce);
        }

        /** Null once the text has been refused. */
        @Nullable
        Verdict hold() {
            return holdKind == null ? null : new Verdict(holdKind, requireNonNullElse(holdCause, ""));
        }
    }

    @Select("""
        SELECT a.hidden, a.hide_reason, a.text_version, COALESCE(a.text_at, a.created_at), a.nick_name, a.icon, p.city, p.introduce
        FROM account a LEFT JOIN profile p ON p.user_id = a.id WHERE a.id = #{userId}
        """)
    Optional<Accepted> findAccepted(long userId);

    @Update("""
        UPDATE account SET nick_name = #{text.nickName}, icon = #{text.icon}, text_version = #{version}, text_at = #{writtenAt}
        WHERE id = #{userId}
        """)
    void acceptCard(long userId, ProfileText text, long version, long writtenAt);

    @Insert("""
        INSERT INTO profile (user_id, city, introduce) VALUES (#{userId}, #{text.city}, #{text.introduce})
        ON DUPLICATE KEY UPDATE city = #{text.city}, introduce = #{text.introduce}
        """)
    void acceptDetails(long userId, ProfileText text);

    @Update("UPDATE account SET hidden = #{hidden}, hide_reason = #{reason} WHERE id = #{userId}")
    void setHidden(long userId, boolean hidden, @Nullable String reason);

    @Select("""
        SELECT reason, hold_kind, hold_cause, version, written_at, nick_name, icon, city, introduce
        FROM withheld_profile WHERE user_id = #{userId}
        """)
    Optional<Withheld> findWithheld(long userId);

    @Insert("""
        REPLACE INTO withheld_profile (user_id, reason, hold_kind, hold_cause, version, written_at, nick_name, icon, city, introduce)
        VALUES (#{userId}, #{reason}, #{hold.kind}, #{hold.cause}, #{version}, #{now}, #{text.nickName}, #{text.icon}, #{text.city}, #{text.introduce})
        """)
    void hold(long userId, ProfileText text, long version, Verdict hold, @Nullable String reason, long now);

    @Update(
            "UPDATE withheld_profile SET reason = #{reason}, hold_kind = NULL, hold_cause = NULL WHERE user_id = #{userId}")
    void refuseWithheld(long userId, @Nullable String reason);

    @Delete("DELETE FROM withheld_profile WHERE user_id = #{userId}")
    void deleteWithheld(long userId);
}
