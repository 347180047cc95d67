-- Times are epoch milliseconds.

-- A deleted post keeps its row, emptied of text, so that a late retry of its Idempotency-Key cannot publish it again.
CREATE TABLE post (
  id              BIGINT     NOT NULL AUTO_INCREMENT PRIMARY KEY,
  user_id         BIGINT     NOT NULL,
  shop_id         BIGINT,
  title           TEXT       NOT NULL,
  content         MEDIUMTEXT NOT NULL,
  images          TEXT       NOT NULL,
  liked           BIGINT     NOT NULL DEFAULT 0,
  liked_base      BIGINT     NOT NULL DEFAULT 0 COMMENT 'The part of liked that was imported with no likers behind it',
  comments        BIGINT     NOT NULL DEFAULT 0,
  deleted         BOOLEAN    NOT NULL DEFAULT FALSE,
  created_at      BIGINT     NOT NULL,
  updated_at      BIGINT     NOT NULL,
  idempotency_key CHAR(64) CHARACTER SET ascii,
  request_hash    CHAR(64) CHARACTER SET ascii,
  UNIQUE KEY one_per_key (user_id, idempotency_key),
  KEY by_author (user_id, deleted, created_at, id),
  KEY by_shop (shop_id, deleted, created_at, id),
  KEY by_likes (deleted, liked, id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

CREATE TABLE post_like (
  post_id    BIGINT NOT NULL,
  user_id    BIGINT NOT NULL,
  created_at BIGINT NOT NULL,
  PRIMARY KEY (post_id, user_id),
  KEY in_order (post_id, created_at, user_id),
  KEY by_user (user_id, post_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

CREATE TABLE post_comment (
  id         BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  post_id    BIGINT NOT NULL,
  user_id    BIGINT NOT NULL,
  parent_id  BIGINT,
  content    TEXT   NOT NULL,
  created_at BIGINT NOT NULL,
  KEY in_order (post_id, id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- An image is served until expires_at, and then its files are swept. NULL means that it is kept or in use.
CREATE TABLE image (
  path       VARCHAR(255) NOT NULL PRIMARY KEY,
  created_at BIGINT       NOT NULL,
  expires_at BIGINT,
  KEY by_expiry (expires_at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

CREATE TABLE post_image (
  post_id BIGINT       NOT NULL,
  path    VARCHAR(255) NOT NULL,
  PRIMARY KEY (post_id, path),
  KEY by_image (path)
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
