-- Times are epoch milliseconds. Coordinates are in the deployment's datum.

CREATE TABLE shop_type (
  id   BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
  name VARCHAR(64)  NOT NULL,
  icon VARCHAR(255) NOT NULL,
  sort INT          NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

INSERT INTO shop_type (id, name, icon, sort) VALUES
  (1, '美食', '/types/ms.png', 1),
  (2, 'KTV', '/types/KTV.png', 2),
  (3, '丽人·美发', '/types/lrmf.png', 3),
  (4, '健身运动', '/types/jsyd.png', 4),
  (5, '按摩·足疗', '/types/amzl.png', 5),
  (6, '美容SPA', '/types/spa.png', 6),
  (7, '亲子游乐', '/types/qzyl.png', 7),
  (8, '酒吧', '/types/jiuba.png', 8),
  (9, '轰趴馆', '/types/hpg.png', 9),
  (10, '美睫·美甲', '/types/mjmj.png', 10);

-- Each change gives a shop the next revision, and a deleted shop keeps its row. So the rows above a revision are
-- exactly what an index of that revision lacks.
CREATE TABLE shop (
  id          BIGINT  NOT NULL AUTO_INCREMENT PRIMARY KEY,
  name        TEXT    NOT NULL,
  type_id     BIGINT  NOT NULL,
  images      TEXT    NOT NULL,
  area        TEXT,
  address     TEXT,
  x           DOUBLE  NOT NULL,
  y           DOUBLE  NOT NULL,
  avg_price   INT,
  sold        INT     NOT NULL,
  comments    INT     NOT NULL,
  score       INT     NOT NULL,
  open_hours  TEXT,
  fingerprint CHAR(32) CHARACTER SET ascii NOT NULL COMMENT 'Of the name and the position; an import matches on it',
  deleted     BOOLEAN NOT NULL,
  revision    BIGINT  NOT NULL,
  created_at  BIGINT  NOT NULL,
  updated_at  BIGINT  NOT NULL,
  UNIQUE KEY by_revision (revision),
  KEY by_fingerprint (fingerprint),
  KEY by_type (type_id, deleted, id),
  KEY by_place (y, x, deleted, type_id, score, comments)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- One row. Every writer of shops holds its lock, so revisions commit in order.
CREATE TABLE shop_revision (
  id     TINYINT NOT NULL PRIMARY KEY,
  latest BIGINT  NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

INSERT INTO shop_revision (id, latest) VALUES (1, 0);
