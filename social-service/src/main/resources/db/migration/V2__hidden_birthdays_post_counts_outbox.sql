ALTER TABLE profile ADD COLUMN hide_birthday BOOLEAN NOT NULL DEFAULT FALSE;

-- Who wrote which post, from blog-service's events. A deleted post keeps its row, so that a late event cannot revive it.
CREATE TABLE authored_post (
    user_id BIGINT  NOT NULL,
    post_id BIGINT  NOT NULL,
    deleted BOOLEAN NOT NULL,
    PRIMARY KEY (user_id, post_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The tables that are filled from events and have received their snapshot of what came before.
CREATE TABLE completed_snapshot (
    table_name VARCHAR(64) CHARACTER SET ascii NOT NULL PRIMARY KEY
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
VALUES ('tandian-social-events', 'PostSnapshotRequested', '{"afterId":0}', UNIX_TIMESTAMP() * 1000, 0);
