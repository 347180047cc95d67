package io.tandian.social.profile;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.identity.Caller;
import io.tandian.common.moderation.Content;
import io.tandian.common.moderation.Target;
import io.tandian.common.moderation.Verdict;
import io.tandian.platform.screening.Checker;
import io.tandian.platform.screening.CheckerSettings;
import io.tandian.platform.screening.Screening;
import io.tandian.platform.screening.WordMatcher;
import io.tandian.social.words.WordLists;
import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Screens a profile's new text. */
@Component
class ProfileScreening implements AutoCloseable {

    private final WordLists words;
    private final Checker checker;
    private final WordMatcher reservedNames;

    ProfileScreening(
            WordLists words, CheckerSettings checker, @Value("${tandian.reserved-names}") List<String> reservedNames) {
        this.words = words;
        this.checker = new Checker(checker);
        this.reservedNames = new WordMatcher(reservedNames);
    }

    /** Throws a refusal, and gives any other verdict. Staff may have a name that says so, and anyone may keep theirs. */
    Verdict admit(Caller author, ProfileText before, ProfileText after, boolean wasPublic) {
        if (!author.moderator()
                && !after.nickName().equals(before.nickName())
                && reservedNames.find(after.nickName()).isPresent()) {
            throw new ApiException(ErrorCode.NAME_RESERVED);
        }
        Content text = Content.ofProfile(after.nickName(), "", after.city(), after.introduce());
        Verdict verdict = Screening.admit(
                words.judge(text),
                () -> checker.ask(
                        Target.Kind.USER,
                        author.id(),
                        text,
                        path -> new Checker.Attachment(path, null, null),
                        Checker.WHILE_WRITING));
        boolean iconIsUnseen =
                !after.icon().isEmpty() && !(wasPublic && after.icon().equals(before.icon()));
        // Only blog-service can read the photo, so it asks the checker again, a moment later.
        return verdict.equals(Verdict.PASS) && checker.isSet() && iconIsUnseen ? Verdict.unchecked("checker") : verdict;
    }

    @Override
    public void close() {
        checker.close();
    }
}
