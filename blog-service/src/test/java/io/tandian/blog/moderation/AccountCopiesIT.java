package io.tandian.blog.moderation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tandian.blog.BlogFixture;
import io.tandian.blog.review.ModerationLog;
import io.tandian.blog.review.Review;
import io.tandian.blog.review.Reviews;
import io.tandian.blog.sight.Suspensions;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.moderation.AccountChanged;
import io.tandian.common.moderation.Content;
import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.moderation.Target;
import io.tandian.common.moderation.Verdict;
import io.tandian.common.moderation.Version;
import io.tandian.common.visibility.Reader;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class AccountCopiesIT extends BlogFixture {

    @Autowired
    private AccountCopies copies;

    @Autowired
    private Suspensions suspensions;

    @Autowired
    private Reviews reviews;

    @Autowired
    private ModerationLog log;

    @Autowired
    private Reports reports;

    @Test
    void eventsInAnyOrderAndAnyNumberLeaveTheLatestStateAndOneEntryForEachAction() {
        for (long user = 7_001; user <= 7_010; user++) {
            Target target = Target.user(user);
            Version shown = new Version(1, user, 0, Content.ofProfile("Old", "", null, null));
            var held = new AccountChanged.Withheld(
                    new Version(2, user, 0, Content.ofProfile("New", "", null, null)),
                    new Verdict(Verdict.Kind.HOLD, "word"));
            List<AccountChanged> changes = new ArrayList<>(List.of(
                    new AccountChanged(
                            user, 1, true, false, shown, null, null, acted(ModeratorActed.Action.BAN, target)),
                    new AccountChanged(
                            user, 2, false, false, shown, null, null, acted(ModeratorActed.Action.UNBAN, target)),
                    new AccountChanged(user, 3, false, false, shown, held, shown, null)));
            changes.addAll(List.copyOf(changes));
            Collections.shuffle(changes, new Random(user));

            changes.forEach(copies::apply);

            assertThat(suspensions.contains(user)).isFalse();
            assertThat(reviews.find(target)).get().returns(2L, Review::heldVersion);
            assertThat(log.page(target.text(), new CursorQuery(null, null)).list())
                    .hasSize(2);
        }
    }

    @Test
    void aUserMayReportThirtyTimesAnHour() {
        Runnable report = () -> reports.add(new Reader(7_100), new NewReport("comment:987654321", "spam", null));

        IntStream.range(0, 30).forEach(i -> assertThatThrownBy(report::run).hasMessageContaining("987654321"));

        assertThatThrownBy(report::run).hasMessageContaining("30 in 3600 s");
    }

    private static ModeratorActed acted(ModeratorActed.Action action, Target target) {
        return ModeratorActed.now(Clock.systemUTC(), 1, action, target.text(), null);
    }
}
