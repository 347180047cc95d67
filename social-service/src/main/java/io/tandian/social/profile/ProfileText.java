package io.tandian.social.profile;

import io.tandian.common.moderation.Content;
import org.jspecify.annotations.Nullable;

/** The parts of a profile that are screened. {@code icon} is empty when unset. */
record ProfileText(
        String nickName,
        String icon,
        @Nullable String city,
        @Nullable String introduce) {

    Content toContent() {
        return Content.ofProfile(nickName, icon, city, introduce);
    }
}
