package io.tandian.social.notice;

import io.tandian.common.notice.Unread;
import io.tandian.platform.failure.FailureLog;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Each user's row in {@code notice_box}: the lock on their notices, how far they have read, and their {@link Unread#revision}. */
@Service
public class NoticeBoxes {

    private static final FailureLog failures = new FailureLog(NoticeBoxes.class);

    private final BoxMapper mapper;
    private final StringRedisTemplate redis;

    NoticeBoxes(BoxMapper mapper, StringRedisTemplate redis) {
        this.mapper = mapper;
        this.redis = redis;
    }

    /**
     * Locks the user's box, and has the gateways look at their number and their sessions again after the commit. Take it
     * after any other lock, and two boxes in the order of their ids.
     */
    @Transactional
    public void lockAndSignal(long userId) {
        mapper.raiseRevision(userId);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                try {
                    redis.convertAndSend(Unread.CHANNEL, Long.toString(userId));
                } catch (DataAccessException e) {
                    failures.warn(e, "A stream learns of a change at its gateway's next sweep");
                }
            }
        });
    }

    @Transactional
    public void markRead(long userId, long id) {
        lockAndSignal(userId);
        mapper.markRead(userId, id);
    }
}
