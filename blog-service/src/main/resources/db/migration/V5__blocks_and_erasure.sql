-- A copy of social-service's blocks and mutes. A row with neither stays, so that a late event cannot set them again.
CREATE TABLE avoidance_copy (
    user_id  BIGINT  NOT NULL,
    other_id BIGINT  NOT NULL,
    blocking BOOLEAN NOT NULL,
    muting   BOOLEAN NOT NULL,
    revision BIGINT  NOT NULL,
    PRIMARY KEY (user_id, other_id),
    KEY by_other (other_id, blocking)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A user whose data is erased here. The row stays, so that a late event brings nothing back.
CREATE TABLE erased_user (
    user_id     BIGINT NOT NULL PRIMARY KEY,
    due_at      BIGINT COMMENT 'When the next step is due; NULL once all is done',
    passes_done INT    NOT NULL DEFAULT 0,
    KEY by_due (due_at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
