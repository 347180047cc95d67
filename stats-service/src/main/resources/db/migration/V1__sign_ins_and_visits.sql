-- Days and months are those of the configured zone.

CREATE TABLE sign_month (
  user_id BIGINT NOT NULL,
  month   DATE   NOT NULL COMMENT 'Its first day',
  days    INT    NOT NULL DEFAULT 0 COMMENT 'The lowest bit is the 1st',
  makeups INT    NOT NULL DEFAULT 0 COMMENT 'Made in this month, for whichever month',
  PRIMARY KEY (user_id, month)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

CREATE TABLE visit_day (
  scope          VARCHAR(32) CHARACTER SET ascii NOT NULL,
  day            DATE    NOT NULL,
  pv             BIGINT  NOT NULL,
  sketch         BLOB COMMENT 'A Redis HyperLogLog of the visitors',
  sketch_version BIGINT  NOT NULL DEFAULT 0,
  unsaved        BOOLEAN NOT NULL COMMENT 'Whether Redis may know visitors that the sketch lacks',
  PRIMARY KEY (scope, day),
  KEY by_unsaved (unsaved)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The batches whose views are in visit_day.pv. counted_at is in epoch milliseconds.
CREATE TABLE view_batch (
  id         CHAR(36) CHARACTER SET ascii NOT NULL PRIMARY KEY,
  counted_at BIGINT NOT NULL,
  KEY by_age (counted_at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
