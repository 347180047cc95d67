package io.tandian.blog.review;

import static java.util.Objects.requireNonNull;

import io.tandian.blog.client.SocialClient;
import io.tandian.blog.image.ImageAccess;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.moderation.Content;
import io.tandian.common.moderation.Target;
import io.tandian.common.moderation.Verdict;
import io.tandian.common.moderation.Version;
import io.tandian.common.moderation.Words;
import io.tandian.platform.peer.OptionalPeer;
import io.tandian.platform.peer.PeerRefusedException;
import io.tandian.platform.redis.ValueCache;
import io.tandian.platform.screening.Checker;
import io.tandian.platform.screening.CheckerSettings;
import io.tandian.platform.screening.Screening;
import io.tandian.platform.screening.WordScreen;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/** Screens posts and comments before they are stored, and screens again whatever got no verdict then. */
@Service
public class Screener implements AutoCloseable {

    private final OptionalPeer peer = new OptionalPeer("social-service");
    private final WordScreen words;
    private final Checker checker;
    private final ImageAccess images;

    Screener(ValueCache cache, SocialClient social, CheckerSettings checker, ImageAccess images) {
        this.words = new WordScreen(() -> versionOfWords(cache, social), social::words);
        this.checker = new Checker(checker);
        this.images = images;
    }

    /** Throws a refusal, and gives any other verdict. It calls other services, so no transaction may be open. */
    public Verdict admit(Target.Kind kind, long authorId, Content content) {
        return Screening.admit(
                byWords(content),
                () -> checker.ask(kind, authorId, content, images::attachmentOf, Checker.WHILE_WRITING));
    }

    /** For what is stored already. A refusal's cause is then the reason that its author is given. */
    public Verdict screenAgain(Target.Kind kind, Version version) {
        Verdict verdict = byWords(version.content());
        return switch (verdict.kind()) {
            case PASS ->
                checker.ask(kind, version.authorId(), version.content(), images::attachmentOf, Checker.IN_BACKGROUND);
            case REFUSE ->
                new Verdict(
                        Verdict.Kind.REFUSE,
                        new ApiException(ErrorCode.CONTENT_REFUSED, verdict.cause()).message(null));
            case HOLD, UNCHECKED -> verdict;
        };
    }

    @Override
    public void close() {
        checker.close();
    }

    /** While social-service is down the last known lists apply. A replica that never had any lets nothing through. */
    private Verdict byWords(Content content) {
        return peer.ask(() -> words.judge(content))
                .or(() -> words.judgeByLastKnown(content))
                .orElse(Verdict.unchecked("words"));
    }

    private static long versionOfWords(ValueCache cache, SocialClient social) {
        try {
            return requireNonNull(
                    cache.peekAll(Words.VERSION_KEY, List.of(Words.ID), ids -> Map.of(Words.ID, social.wordsVersion()))
                            .get(Words.ID));
        } catch (PeerRefusedException refusal) {
            if (!refusal.isRouteMissing()) {
                throw refusal;
            }
            // social-service has not been upgraded yet, so there are no lists.
            return 0;
        }
    }
}
