ALTER TABLE post ADD KEY by_change (updated_at, id);

ALTER TABLE post_like
    ADD KEY by_time (created_at, post_id, user_id),
    ADD KEY by_user_and_time (user_id, created_at, post_id);

-- A like that was taken back at some time. If it is given again, ranking still counts it from its first time.
CREATE TABLE withdrawn_like (
    user_id        BIGINT NOT NULL,
    post_id        BIGINT NOT NULL,
    first_liked_at BIGINT NOT NULL,
    withdrawn_at   BIGINT NOT NULL,
    PRIMARY KEY (user_id, post_id),
    KEY by_time (withdrawn_at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A post that a reader marked as not interesting.
CREATE TABLE dismissal (
    user_id    BIGINT NOT NULL,
    post_id    BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, post_id),
    KEY in_order (user_id, created_at, post_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
