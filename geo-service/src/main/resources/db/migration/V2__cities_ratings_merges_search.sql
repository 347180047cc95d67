ALTER TABLE shop
    ADD COLUMN city        VARCHAR(640),
    ADD COLUMN phone       TEXT,
    ADD COLUMN closed      BOOLEAN NOT NULL DEFAULT FALSE,
    ADD COLUMN merged_into BIGINT COMMENT 'A shop that was not merged itself. This row is then deleted too',
    ADD COLUMN changed_at  TIMESTAMP(6) NOT NULL DEFAULT CURRENT_TIMESTAMP(6) ON UPDATE CURRENT_TIMESTAMP(6)
        COMMENT 'The search index follows this',
    DROP KEY by_place, ADD KEY by_place (y, x, deleted, closed, type_id, score, comments),
    ADD KEY by_city (city, deleted, closed, x, y),
    ADD KEY by_merge (merged_into),
    ADD KEY by_changed_at (changed_at, id);

ALTER TABLE shop_revision ADD COLUMN deployment CHAR(12) CHARACTER SET ascii COMMENT 'Random. An export names it, with each id';
UPDATE shop_revision SET deployment = LEFT(SHA2(CONCAT(UUID(), RAND()), 256), 12);

-- The posts about shops, from blog-service's events. One that is deleted keeps its row, so that a late event cannot revive it.
CREATE TABLE shop_post (
    post_id  BIGINT  NOT NULL PRIMARY KEY,
    user_id  BIGINT  NOT NULL,
    shop_id  BIGINT  NOT NULL COMMENT 'After any merge; 0 for none',
    rating   TINYINT NOT NULL COMMENT '0 for none',
    rated_at BIGINT  NOT NULL,
    live     BOOLEAN NOT NULL,
    version  BIGINT  NOT NULL,
    KEY by_shop (shop_id, user_id),
    KEY by_user (user_id, shop_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Whether a user is banned or leaving, from social-service's events.
CREATE TABLE author_standing (
    user_id   BIGINT  NOT NULL PRIMARY KEY,
    suspended BOOLEAN NOT NULL,
    revision  BIGINT  NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- What those two tables add up to. Whoever changes any of the three holds the lock on the row of shop 0.
CREATE TABLE shop_tally (
    shop_id BIGINT NOT NULL PRIMARY KEY,
    posts   INT    NOT NULL,
    stars_1 INT    NOT NULL,
    stars_2 INT    NOT NULL,
    stars_3 INT    NOT NULL,
    stars_4 INT    NOT NULL,
    stars_5 INT    NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

INSERT INTO shop_tally VALUES (0, 0, 0, 0, 0, 0, 0);

-- A user whose data is erased here. The row stays, so that a late event brings nothing back.
CREATE TABLE erased_user (
    user_id     BIGINT NOT NULL PRIMARY KEY,
    due_at      BIGINT COMMENT 'When the next step is due; NULL once all is done',
    passes_done INT    NOT NULL DEFAULT 0,
    KEY by_due (due_at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Events that the broker has not yet confirmed. due_at is when the sweeper may take one.
CREATE TABLE outbox (
  id         BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
  topic      VARCHAR(127) NOT NULL,
  tag        VARCHAR(127) NOT NULL,
  body       TEXT         NOT NULL,
  trace      VARCHAR(127) COMMENT 'The traceparent header of the request that caused it',
  created_at BIGINT       NOT NULL,
  due_at     BIGINT       NOT NULL,
  KEY by_due (due_at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Asks blog-service for the posts that already exist. It waits here until this service can reach its topic.
INSERT INTO outbox (topic, tag, body, created_at, due_at)
VALUES ('tandian-social-events', 'ShopPostSnapshotRequested', '{"afterId":0}', UNIX_TIMESTAMP() * 1000, 0);
