package io.tandian.platform.screening;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.moderation.Verdict;
import java.util.function.Supplier;

/** The order in which something new is screened: the words first, and the checker only for what they let pass. */
public final class Screening {

    private Screening() {}

    /** Throws a refusal, and gives any other verdict. */
    public static Verdict admit(Verdict byWords, Supplier<Verdict> checker) {
        if (byWords.kind() == Verdict.Kind.REFUSE) {
            throw new ApiException(ErrorCode.CONTENT_REFUSED, byWords.cause());
        }
        Verdict verdict = byWords.kind() == Verdict.Kind.PASS ? checker.get() : byWords;
        if (verdict.kind() == Verdict.Kind.REFUSE) {
            throw new ApiException(ErrorCode.CHECKER_REFUSED, verdict.cause());
        }
        return verdict;
    }
}
