package io.tandian.blog.comment;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.tandian.blog.client.Users;
import io.tandian.blog.reading.PostReader;
import io.tandian.common.api.ApiTime;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.Visibility;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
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

    CursorPage<CommentView> page(Reader reader, long postId, CursorQuery query) {
        posts.requireVisible(reader, postId);
        return query.page(
                mapper.findAfter(postId, query.keyOr(0), query.rowsToFetch()),
                row -> row.id,
                rows -> view(reader, Visibility.filter(reader, rows)));
    }

    private List<CommentView> view(Reader reader, List<CommentRow> rows) {
        Map<Long, Long> parentAuthorIds = parentAuthorIds(reader, rows);
        Function<Long, UserCard> cards =
                users.cardsOf(Stream.concat(rows.stream().map(row -> row.userId), parentAuthorIds.values().stream())
                        .toList());
        return rows.stream()
                .map(row -> {
                    UserCard author = cards.apply(row.userId);
                    String replyToName = Optional.ofNullable(row.parentId)
                            .map(parentAuthorIds::get)
                            .map(cards)
                            .map(UserCard::nickName)
                            .orElse(null);
                    return new CommentView(
                            row.id,
                            row.postId,
                            row.userId,
                            author.nickName(),
                            author.icon(),
                            row.parentId,
                            replyToName,
                            row.content,
                            ApiTime.of(row.createdAt, clock));
                })
                .toList();
    }

    /** By comment id, for the parents that the reader may see. */
    private Map<Long, Long> parentAuthorIds(Reader reader, List<CommentRow> rows) {
        Set<Long> ids =
                rows.stream().map(row -> row.parentId).filter(Objects::nonNull).collect(toSet());
        return ids.isEmpty()
                ? Map.of()
                : Visibility.filter(reader, mapper.selectByIds(ids)).stream()
                        .collect(toMap(row -> row.id, row -> row.userId));
    }
}
