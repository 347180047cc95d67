ALTER TABLE profile ADD COLUMN personalized BOOLEAN NOT NULL DEFAULT TRUE COMMENT 'Whether For you is ranked for this user';
