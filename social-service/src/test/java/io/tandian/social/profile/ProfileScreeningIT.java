package io.tandian.social.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tandian.common.blog.ImagePath;
import io.tandian.common.identity.Caller;
import io.tandian.common.identity.Moderator;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.common.moderation.AccountChanged;
import io.tandian.common.moderation.Hiding;
import io.tandian.common.moderation.Verdict;
import io.tandian.common.visibility.Reader;
import io.tandian.deploy.local.TestChecker;
import io.tandian.social.SocialFixture;
import io.tandian.social.account.Accounts;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;

class ProfileScreeningIT extends SocialFixture {

    private static final AtomicLong PHONES = new AtomicLong(166_0000_0000L);

    @Autowired
    private Profiles profiles;

    @Autowired
    private ProfileTexts texts;

    @Autowired
    private Accounts accounts;

    private Caller user;

    @BeforeEach
    void join() {
        user = new Caller(accounts.findOrCreate(new PhoneNumber(Long.toString(PHONES.incrementAndGet()))), false);
        CHECKER.answerWith(TestChecker.PASS);
        change("Old", null);
    }

    @Test
    void textWithoutAVerdictIsHeldWhileTheOldStaysPublic() {
        CHECKER.answerWith(question -> "{}");
        change("New", null);
        assertThat(publicName()).isEqualTo("Old");
        AccountChanged.Withheld held = texts.describe(user.id()).withheld();
        assertThat(held.hold().kind()).isEqualTo(Verdict.Kind.UNCHECKED);

        assertThatThrownBy(() -> texts.setHidden(
                        user.id(),
                        new Hiding(Moderator.CHECKER, false, null, held.text().number() - 1)))
                .hasMessageContaining("edited");
        texts.setHidden(
                user.id(),
                new Hiding(Moderator.CHECKER, false, null, held.text().number()));

        assertThat(publicName()).isEqualTo("New");
    }

    @Test
    void aRefusalChangesNothingWhetherItComesAtOnceOrLater() {
        CHECKER.answerWith(question -> "{\"verdict\":\"refuse\",\"reason\":\"Because\"}");
        assertThatThrownBy(() -> change("New", null)).hasMessageContaining("Because");

        CHECKER.answerWith(question -> "{}");
        change("New", null);
        texts.setHidden(user.id(), new Hiding(Moderator.CHECKER, true, "Because", null));

        assertThat(publicName()).isEqualTo("Old");
        assertThat(profiles.info(Reader.of(user), user.id()).reason()).isEqualTo("Because");
    }

    @Test
    void aNewIconWaitsUntilTheCheckerHasSeenIt() {
        change(null, ImagePath.create(user.id(), true, "jpg").servedPath());

        assertThat(accounts.card(Reader.GUEST, user.id()).icon()).isEmpty();
        assertThat(texts.describe(user.id()).withheld().text().content().photos())
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"探店官方客服", "探店 官 方", "Ａｄｍｉｎ", "管理員小王"})
    void onlyStaffMayHaveANameThatPassesForStaff(String name) {
        assertThatThrownBy(() -> change(name, null)).hasMessageContaining("staff");

        user = new Caller(user.id(), false, true);
        change(name, null);
        assertThat(publicName()).isEqualTo(name);
    }

    private void change(String nickName, String icon) {
        profiles.change(user, new ProfileChange(nickName, icon, null, null, null, null, null, null, null));
    }

    private String publicName() {
        return accounts.card(Reader.GUEST, user.id()).nickName();
    }
}
