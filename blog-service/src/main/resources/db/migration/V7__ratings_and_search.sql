ALTER TABLE post
    ADD COLUMN rating   TINYINT COMMENT 'From 1 to 5 stars',
    ADD COLUMN rated_at BIGINT NOT NULL DEFAULT 0 COMMENT 'When it got this rating for this shop',
    ADD COLUMN changed_at TIMESTAMP(6) NOT NULL DEFAULT CURRENT_TIMESTAMP(6) ON UPDATE CURRENT_TIMESTAMP(6)
        COMMENT 'The search index follows this',
    ADD KEY by_changed_at (changed_at, id);
