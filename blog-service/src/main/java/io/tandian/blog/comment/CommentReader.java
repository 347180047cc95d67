package io.tandian.blog.comment;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.tandian.blog.client.Users;
import io.tandian.blog.reading.PostReader;
import io.tandian.common.api.ApiTime;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.identity.Moderator;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.Visibility;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** A post's comments as one reader sees them, in the same number of steps for any number of comments. */
@Service
class CommentReader {

    private final CommentMapper mapper;
    private final PostReader posts;
    private final Users users;
    private final Clock clock;

    CommentReader(CommentMapper mapper, PostReader posts, Users users, Clock clock) {
        this.mapper = mapper;
        this.posts = posts;
        this.users = users;
        this.clock = clock;
    }

    CursorPage<CommentView> page(Reader reader, long postId, @Nullable Long fromId, CursorQuery query) {
        Avoided blocks = posts.requireVisible(reader, postId);
        return query.page(
                mapper.findAfter(
                        reader, blocks, postId, query.keyOr(fromId == null ? 0 : fromId - 1), query.rowsToFetch()),
                row -> row.id,
                rows -> view(reader, blocks, rows));
    }

    /** All comments or one user's, newest first, in any state. */
    CursorPage<CommentView> newest(Moderator moderator, @Nullable Long userId, CursorQuery query) {
        return query.page(
                mapper.findNewest(userId, query.keyOr(Long.MAX_VALUE), query.rowsToFetch()),
                row -> row.id,
                rows -> view(Reader.ofModerator(moderator), Avoided.NONE, rows));
    }

    /** Those of the comments that the reader may see. */
    private List<CommentView> view(Reader reader, Avoided blocks, List<CommentRow> rows) {
        Set<Long> parentIds =
                rows.stream().map(row -> row.parentId).filter(Objects::nonNull).collect(toSet());
        List<CommentRow> parents = parentIds.isEmpty() ? List.of() : mapper.selectByIds(parentIds);
        Function<Long, UserCard> cards = users.cardsOf(Stream.concat(rows.stream(), parents.stream())
                .map(row -> row.userId)
                .toList());
        Predicate<CommentRow> visible = row ->
                Visibility.isVisible(reader, row, author -> cards.apply(author).hasSuspension(), blocks);
        Map<Long, String> parentNames = parents.stream()
                .filter(visible)
                .collect(toMap(row -> row.id, row -> cards.apply(row.userId).nickName()));
        return rows.stream()
                .filter(visible)
                .map(row -> view(reader, row, cards.apply(row.userId), parentNames.get(row.parentId)))
                .toList();
    }

    private CommentView view(Reader reader, CommentRow row, UserCard author, @Nullable String replyToName) {
        boolean toldState = reader.isOwnerOrModerator(row.userId);
        return new CommentView(
                row.id,
                row.postId,
                row.userId,
                author.nickName(),
                author.icon(),
                row.parentId,
                replyToName,
                row.content,
                ApiTime.of(row.createdAt, clock),
                toldState ? row.state : null,
                toldState ? row.reason : null,
                author.banned());
    }
}
