-- Who made a request with a login on which day. It is kept for as long as the longest report needs it.
CREATE TABLE active_user (
  day     DATE   NOT NULL,
  user_id BIGINT NOT NULL,
  PRIMARY KEY (day, user_id),
  KEY by_user (user_id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The number of those rows, which is kept for good. Its first day is the first on which anybody was counted.
CREATE TABLE active_day (
  day   DATE   NOT NULL PRIMARY KEY,
  users BIGINT NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

ALTER TABLE sign_month ADD KEY by_month (month);

ALTER TABLE visit_day ADD KEY by_day (day);
