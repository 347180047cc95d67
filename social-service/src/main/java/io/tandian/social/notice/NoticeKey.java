package io.tandian.social.notice;

/**
 * Names one notice, whose id may change.
 *
 * @param subject the post that was liked, the comment, the epoch day of the follows, or part of a decision's id
 */
public record NoticeKey(long userId, NoticeKind kind, long subject) {}
