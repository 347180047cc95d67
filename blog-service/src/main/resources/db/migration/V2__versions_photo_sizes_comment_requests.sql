ALTER TABLE post ADD COLUMN version BIGINT NOT NULL DEFAULT 1 COMMENT 'Rises with each edit';

-- In pixels. NULL until the image has been measured, and 0 if its file is damaged.
ALTER TABLE image
    ADD COLUMN width  INT,
    ADD COLUMN height INT,
    ADD COLUMN measure_after BIGINT NOT NULL DEFAULT 0 COMMENT 'Put off while its file cannot be read',
    ADD KEY unmeasured (width, expires_at, measure_after);

-- A row outlives its comment, so that a late retry of its Idempotency-Key cannot post a deleted comment again.
CREATE TABLE comment_request (
    user_id         BIGINT NOT NULL,
    idempotency_key CHAR(64) CHARACTER SET ascii NOT NULL,
    request_hash    CHAR(64) CHARACTER SET ascii NOT NULL,
    comment_id      BIGINT NOT NULL,
    PRIMARY KEY (user_id, idempotency_key)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
