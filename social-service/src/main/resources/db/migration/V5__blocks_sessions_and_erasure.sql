-- A block or a mute.
CREATE TABLE avoidance (
    id         BIGINT                 NOT NULL AUTO_INCREMENT PRIMARY KEY,
    user_id    BIGINT                 NOT NULL,
    kind       ENUM ('BLOCK', 'MUTE') NOT NULL,
    other_id   BIGINT                 NOT NULL,
    created_at BIGINT                 NOT NULL,
    UNIQUE KEY one_per_pair (user_id, kind, other_id),
    KEY in_order (user_id, kind, id),
    KEY by_other (other_id, kind, user_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

ALTER TABLE login
    ADD COLUMN id       BIGINT      NOT NULL AUTO_INCREMENT,
    ADD COLUMN device   VARCHAR(64) NOT NULL DEFAULT '',
    ADD COLUMN ended_at BIGINT COMMENT 'The row stays for as long as an old copy of Redis could hold the login',
    ADD UNIQUE KEY by_id (id);

-- An erased account keeps its row, emptied.
ALTER TABLE account
    MODIFY phone CHAR(11) COMMENT 'NULL once the account is erased',
    ADD COLUMN banned_phone CHAR(64) CHARACTER SET ascii COMMENT 'A hash of the phone of an erased account, while it is banned',
    ADD KEY by_banned_phone (banned_phone);

-- A user who has asked for deletion.
CREATE TABLE leaving_user (
    user_id  BIGINT NOT NULL PRIMARY KEY,
    erase_at BIGINT COMMENT 'NULL once that has come',
    KEY by_time (erase_at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A user whose data is erased here. The row stays, so that a late event brings nothing back.
CREATE TABLE erased_user (
    user_id     BIGINT NOT NULL PRIMARY KEY,
    due_at      BIGINT COMMENT 'When the next step is due; NULL once all is done',
    passes_done INT    NOT NULL DEFAULT 0,
    KEY by_due (due_at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
