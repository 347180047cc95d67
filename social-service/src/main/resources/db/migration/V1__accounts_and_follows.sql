-- Times are epoch milliseconds. Text columns hold ten code points for each character that the API allows.

CREATE TABLE account (
  id         BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
  phone      CHAR(11)     NOT NULL,
  nick_name  VARCHAR(320) NOT NULL,
  icon       VARCHAR(255) NOT NULL,
  created_at BIGINT       NOT NULL,
  UNIQUE KEY one_per_phone (phone)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

CREATE TABLE profile (
  user_id   BIGINT NOT NULL PRIMARY KEY,
  city      VARCHAR(640),
  introduce VARCHAR(1280),
  gender    BOOLEAN,
  birthday  DATE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

CREATE TABLE follow (
  id          BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  follower_id BIGINT NOT NULL,
  followee_id BIGINT NOT NULL,
  created_at  BIGINT NOT NULL,
  UNIQUE KEY one_per_pair (follower_id, followee_id),
  KEY followers (followee_id, id, follower_id),
  KEY followees (follower_id, id, followee_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A row for each user on either side of a follow. It changes in the same transaction as the follow.
CREATE TABLE follow_tally (
  user_id   BIGINT NOT NULL PRIMARY KEY,
  fans      BIGINT NOT NULL DEFAULT 0,
  followees BIGINT NOT NULL DEFAULT 0,
  version   BIGINT NOT NULL DEFAULT 0
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
