package io.tandian.social.notice;

import io.tandian.common.event.EventType;
import io.tandian.common.event.Topics;

/** A notice has new acts, with ids in this range. It is raised only for the webhook. */
public record NoticeAdded(NoticeKey key, long firstId, long lastId) {

    public static final EventType<NoticeAdded> TYPE = new EventType<>(Topics.SOCIAL, "NoticeAdded", NoticeAdded.class);
}
