-- The lists' indexes gain what decides who sees a post, so that a list is still read from one index alone.
ALTER TABLE post
    ADD COLUMN state         ENUM ('LIVE', 'HELD', 'HIDDEN') NOT NULL DEFAULT 'LIVE',
    ADD COLUMN reason        TEXT COMMENT 'Why it is held or hidden',
    ADD COLUMN state_version BIGINT NOT NULL DEFAULT 0 COMMENT 'Rises with each change of state',
    DROP KEY by_author, ADD KEY by_author (user_id, deleted, created_at, id, state),
    DROP KEY by_shop,   ADD KEY by_shop (shop_id, deleted, created_at, id, state, user_id),
    DROP KEY by_likes,  ADD KEY by_likes (deleted, liked, id, state, user_id),
    ADD KEY by_time (created_at);

ALTER TABLE post_comment
    ADD COLUMN state  ENUM ('LIVE', 'HELD', 'HIDDEN') NOT NULL DEFAULT 'LIVE',
    ADD COLUMN reason TEXT,
    ADD KEY by_author (user_id, id),
    ADD KEY by_time (created_at);

ALTER TABLE image
    ADD COLUMN hidden     BOOLEAN NOT NULL DEFAULT FALSE COMMENT 'It was on a hidden post, or on one that an admin deleted',
    ADD COLUMN copy_until BIGINT  NOT NULL DEFAULT 0 COMMENT 'A report keeps it for moderators until then, even if it has expired';

-- Copies of what social-service knows, as of the revision in account_copy.
CREATE TABLE account_copy (
    user_id  BIGINT NOT NULL PRIMARY KEY,
    revision BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The photos of profile text that others do not see.
CREATE TABLE withheld_icon (
    user_id BIGINT       NOT NULL,
    path    VARCHAR(255) NOT NULL,
    state   ENUM ('HELD', 'HIDDEN') NOT NULL,
    PRIMARY KEY (user_id, path),
    KEY by_image (path)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Users who are banned, or whose accounts are being deleted.
CREATE TABLE suspended_user (
    user_id BIGINT NOT NULL PRIMARY KEY
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Earlier versions of posts and profiles, and the copies of what was reported or held. A target is such as 'blog:7'.
CREATE TABLE content_version (
    target       VARCHAR(32) CHARACTER SET ascii NOT NULL,
    version      BIGINT     NOT NULL,
    author_id    BIGINT     NOT NULL,
    written_at   BIGINT     NOT NULL,
    content      MEDIUMTEXT NOT NULL COMMENT 'JSON',
    expires_at   BIGINT     NOT NULL,
    report_until BIGINT     NOT NULL DEFAULT 0 COMMENT 'Until then it outlives the deletion of its target',
    PRIMARY KEY (target, version),
    KEY by_expiry (expires_at),
    KEY by_author (author_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The moderators' queue: a row for each target that is held, or has reports that nobody has answered.
CREATE TABLE review (
    id               BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    target           VARCHAR(32) CHARACTER SET ascii NOT NULL,
    post_id          BIGINT COMMENT 'The post that it is, or is on',
    held_version     BIGINT,
    held_cause       TEXT,
    ask_after        BIGINT COMMENT 'When to screen the held version again, if that gave no verdict',
    reported_version BIGINT COMMENT 'That of the first report',
    created_at       BIGINT NOT NULL,
    UNIQUE KEY one_per_target (target),
    KEY by_post (post_id),
    KEY to_ask (ask_after)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

CREATE TABLE report (
    id          BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    reporter_id BIGINT NOT NULL,
    target      VARCHAR(32) CHARACTER SET ascii NOT NULL,
    version     BIGINT NOT NULL,
    review_id   BIGINT NOT NULL COMMENT 'Its row is gone once the report has been answered',
    reason      VARCHAR(16) CHARACTER SET ascii NOT NULL,
    text        TEXT,
    created_at  BIGINT NOT NULL,
    UNIQUE KEY one_per_reporter (reporter_id, target, version),
    KEY by_review (review_id, id),
    KEY by_time (created_at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

CREATE TABLE moderation_log (
    id           BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    action_id    CHAR(36) CHARACTER SET ascii NOT NULL,
    moderator_id BIGINT       NOT NULL COMMENT '0 for the checker',
    action       VARCHAR(32) CHARACTER SET ascii NOT NULL,
    target       VARCHAR(255) NOT NULL,
    reason       TEXT,
    created_at   BIGINT       NOT NULL,
    UNIQUE KEY once (action_id),
    KEY by_target (target, id),
    KEY by_time (created_at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- There are as many rows as posts may be featured.
CREATE TABLE featured (
    slot        TINYINT NOT NULL PRIMARY KEY,
    post_id     BIGINT,
    featured_at BIGINT  NOT NULL DEFAULT 0
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

INSERT INTO featured (slot) VALUES (1), (2), (3);
