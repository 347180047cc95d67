ALTER TABLE account
    ADD COLUMN changed_at TIMESTAMP(6) NOT NULL DEFAULT CURRENT_TIMESTAMP(6) ON UPDATE CURRENT_TIMESTAMP(6)
        COMMENT 'The search index follows this',
    ADD KEY by_changed_at (changed_at, id);
