package io.tandian.blog.like;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Whether the user now likes the post, and how many do. */
record LikeState(@JsonProperty("isLike") boolean isLike, long liked) {}
