package io.tandian.blog.activity;

import cn.hutool.core.util.StrUtil;
import org.jspecify.annotations.Nullable;

/** Where a batch of changes ended. Thousands of imported likes can share one time, so the ids are part of it. */
record ActivityCursor(long time, long postId, long userId) {

    static ActivityCursor parse(@Nullable String text) {
        if (text == null) {
            return new ActivityCursor(Long.MAX_VALUE, 0, 0);
        }
        long[] parts = StrUtil.splitToLong(text, '_');
        return new ActivityCursor(parts[0], parts[1], parts[2]);
    }

    String text() {
        return time + "_" + postId + "_" + userId;
    }
}
