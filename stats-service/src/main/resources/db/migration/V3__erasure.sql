-- A user whose data is erased here. The row stays, so that a late event brings nothing back.
CREATE TABLE erased_user (
    user_id     BIGINT NOT NULL PRIMARY KEY,
    due_at      BIGINT COMMENT 'When the next step is due; NULL once all is done',
    passes_done INT    NOT NULL DEFAULT 0,
    KEY by_due (due_at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
