-- Whoever changes a user's notices holds the lock on this row, so their ids commit in order.
CREATE TABLE notice_box (
    user_id      BIGINT NOT NULL PRIMARY KEY,
    last_id      BIGINT NOT NULL DEFAULT 0,
    read_through BIGINT NOT NULL DEFAULT 0,
    revision     BIGINT NOT NULL DEFAULT 0
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- One like, comment, follow or decision, for the user who is to learn of it. The acts of one kind and subject are one notice.
-- One that is undone keeps its row and its id, so that neither a late event nor doing it again makes a new notice.
CREATE TABLE notice_act (
    user_id        BIGINT  NOT NULL,
    kind           ENUM ('LIKE', 'COMMENT', 'REPLY', 'FOLLOW', 'MODERATION') NOT NULL,
    subject        BIGINT  NOT NULL COMMENT 'The post, the comment, the epoch day, or part of the id of the decision',
    actor_id       BIGINT  NOT NULL COMMENT '0 for a decision',
    id             BIGINT  NOT NULL COMMENT 'Counted for each user. It is 0 until the act first stands',
    stands         BOOLEAN NOT NULL,
    version        BIGINT  NOT NULL,
    created_at     BIGINT  NOT NULL,
    post_id        BIGINT,
    post_author_id BIGINT COMMENT 'Set if the act is in sight only while that post is',
    text           TEXT,
    action         VARCHAR(32) CHARACTER SET ascii,
    target         VARCHAR(255),
    PRIMARY KEY (user_id, kind, subject, actor_id),
    KEY in_notice (user_id, kind, subject, stands, id),
    KEY in_order (user_id, kind, id),
    KEY by_actor (actor_id, user_id, kind),
    KEY by_post (post_author_id, kind, post_id),
    KEY by_time (created_at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A notice that several acts share: a post's likes, or a day's follows.
CREATE TABLE notice_group (
    user_id  BIGINT NOT NULL,
    kind     ENUM ('LIKE', 'COMMENT', 'REPLY', 'FOLLOW', 'MODERATION') NOT NULL,
    subject  BIGINT NOT NULL,
    standing BIGINT NOT NULL COMMENT 'How many of its acts stand, in sight or not',
    last_id  BIGINT NOT NULL COMMENT 'None of them has a higher id',
    PRIMARY KEY (user_id, kind, subject),
    KEY in_order (user_id, kind, last_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The titles of posts that were liked or edited, from blog-service's events.
CREATE TABLE post_title (
    user_id BIGINT NOT NULL,
    post_id BIGINT NOT NULL,
    version BIGINT NOT NULL,
    title   TEXT   NOT NULL,
    PRIMARY KEY (user_id, post_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
