ALTER TABLE post ADD COLUMN reaction_version BIGINT NOT NULL DEFAULT 0 COMMENT 'Rises with each change to its likes or comments';

ALTER TABLE post_comment ADD COLUMN replied_to_id BIGINT COMMENT 'The author of parent_id, which may be deleted. NULL in older replies';
