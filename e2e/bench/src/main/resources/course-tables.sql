-- The course's columns. Its only indexes are the primary keys, the phone and the shop's type, and so they are here.

CREATE TABLE tb_user (
  id          BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
  phone       VARCHAR(11)  NOT NULL UNIQUE,
  password    VARCHAR(128) DEFAULT '',
  nick_name   VARCHAR(32)  DEFAULT '',
  icon        VARCHAR(255) DEFAULT '',
  create_time TIMESTAMP    NOT NULL DEFAULT CURRENT_TIMESTAMP,
  update_time TIMESTAMP    NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE tb_user_info (
  user_id     BIGINT    NOT NULL PRIMARY KEY,
  city        VARCHAR(64),
  introduce   VARCHAR(128),
  fans        INT,
  followee    INT,
  gender      TINYINT,
  birthday    DATE,
  credits     INT,
  level       TINYINT,
  create_time TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
  update_time TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE tb_follow (
  id             BIGINT    NOT NULL AUTO_INCREMENT PRIMARY KEY,
  user_id        BIGINT    NOT NULL,
  follow_user_id BIGINT    NOT NULL,
  create_time    TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE tb_blog (
  id          BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
  shop_id     BIGINT        NOT NULL,
  user_id     BIGINT        NOT NULL,
  title       VARCHAR(255)  NOT NULL,
  images      VARCHAR(2048) NOT NULL,
  content     VARCHAR(2048) NOT NULL,
  liked       INT           DEFAULT 0,
  comments    INT,
  create_time TIMESTAMP     NOT NULL DEFAULT CURRENT_TIMESTAMP,
  update_time TIMESTAMP     NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE tb_blog_comments (
  id          BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
  user_id     BIGINT       NOT NULL,
  blog_id     BIGINT       NOT NULL,
  parent_id   BIGINT       NOT NULL,
  answer_id   BIGINT       NOT NULL,
  content     VARCHAR(255) NOT NULL,
  liked       INT,
  status      TINYINT,
  create_time TIMESTAMP    NOT NULL DEFAULT CURRENT_TIMESTAMP,
  update_time TIMESTAMP    NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE tb_shop (
  id          BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
  name        VARCHAR(128)  NOT NULL,
  type_id     BIGINT        NOT NULL,
  images      VARCHAR(1024) NOT NULL,
  area        VARCHAR(128),
  address     VARCHAR(255)  NOT NULL,
  x           DOUBLE        NOT NULL,
  y           DOUBLE        NOT NULL,
  avg_price   BIGINT,
  sold        INT           NOT NULL,
  comments    INT           NOT NULL,
  score       INT           NOT NULL,
  open_hours  VARCHAR(32),
  create_time TIMESTAMP     NOT NULL DEFAULT CURRENT_TIMESTAMP,
  update_time TIMESTAMP     NOT NULL DEFAULT CURRENT_TIMESTAMP,
  KEY by_type (type_id)
);

CREATE TABLE tb_shop_type (
  id          BIGINT    NOT NULL AUTO_INCREMENT PRIMARY KEY,
  name        VARCHAR(128),
  icon        VARCHAR(255),
  sort        INT,
  create_time TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
  update_time TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
);
