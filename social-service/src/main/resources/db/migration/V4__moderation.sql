ALTER TABLE account
    ADD COLUMN moderator    BOOLEAN NOT NULL DEFAULT FALSE,
    ADD COLUMN logins_ended BOOLEAN NOT NULL DEFAULT FALSE COMMENT 'If so, a login that has no row below is refused',
    ADD COLUMN hidden       BOOLEAN NOT NULL DEFAULT FALSE COMMENT 'Whether others see a blank profile',
    ADD COLUMN hide_reason  TEXT,
    ADD COLUMN text_version BIGINT  NOT NULL DEFAULT 1 COMMENT 'Of the name, icon, city and introduction that others see',
    ADD COLUMN text_at      BIGINT COMMENT 'When that version was written, unless that was at created_at or is unknown',
    ADD COLUMN revision     BIGINT  NOT NULL DEFAULT 0 COMMENT 'Of the last AccountChanged event',
    ADD KEY by_time (created_at);

CREATE TABLE banned_user (
    user_id BIGINT NOT NULL PRIMARY KEY,
    reason  TEXT,
    ends_at BIGINT COMMENT 'NULL for good',
    KEY by_end (ends_at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The logins that have not been ended. Redis holds each under login_key, which has only a hash of its token.
CREATE TABLE login (
    login_key  VARCHAR(100) CHARACTER SET ascii NOT NULL PRIMARY KEY,
    user_id    BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    KEY by_user (user_id, created_at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A profile's new text while it is held, or after it was refused. Meanwhile the old text stands.
CREATE TABLE withheld_profile (
    user_id    BIGINT        NOT NULL PRIMARY KEY,
    reason     TEXT,
    hold_kind  ENUM ('HOLD', 'UNCHECKED') COMMENT 'Why it waits to be judged; NULL once it is refused',
    hold_cause TEXT,
    version    BIGINT        NOT NULL,
    written_at BIGINT        NOT NULL,
    nick_name  VARCHAR(320)  NOT NULL,
    icon       VARCHAR(255)  NOT NULL,
    city       VARCHAR(640),
    introduce  VARCHAR(1280)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- One row. The lists are read and replaced whole, so each is one JSON array.
CREATE TABLE word_lists (
    id      TINYINT    NOT NULL PRIMARY KEY,
    version BIGINT     NOT NULL,
    hold    MEDIUMTEXT NOT NULL,
    refuse  MEDIUMTEXT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

INSERT INTO word_lists VALUES (0, 0, '[]', '[]');

ALTER TABLE authored_post
    ADD COLUMN live          BOOLEAN NOT NULL DEFAULT TRUE,
    ADD COLUMN state_version BIGINT  NOT NULL DEFAULT 0;
