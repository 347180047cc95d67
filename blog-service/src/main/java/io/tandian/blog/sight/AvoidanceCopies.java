package io.tandian.blog.sight;

import io.tandian.common.social.AvoidanceChanged;
import io.tandian.common.visibility.Avoided;
import io.tandian.platform.userdata.Erasable;
import io.tandian.platform.userdata.ErasedUsers;
import java.util.List;
import org.springframework.stereotype.Service;

/** Blocks and mutes as their events have told them. They trail the truth, so they serve only while social-service is down. */
@Service
public class AvoidanceCopies implements Erasable {

    private final AvoidanceCopyMapper mapper;
    private final ErasedUsers erased;

    AvoidanceCopies(AvoidanceCopyMapper mapper, ErasedUsers erased) {
        this.mapper = mapper;
        this.erased = erased;
    }

    public void apply(AvoidanceChanged change) {
        if (erased.among(List.of(change.userId(), change.otherId())).isEmpty()) {
            mapper.merge(change);
        }
    }

    public Avoided of(long userId) {
        return new Avoided(mapper.findBlocked(userId), mapper.findMuted(userId));
    }

    @Override
    public boolean eraseSome(long userId) {
        return mapper.deleteBy(userId, MANY) == MANY || mapper.deleteOf(userId, MANY) == MANY;
    }
}
