package io.tandian.social.login;

import cn.hutool.core.util.StrUtil;
import cn.hutool.http.useragent.UserAgent;
import cn.hutool.http.useragent.UserAgentUtil;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalDateTime;

/** One of a user's logins. */
record Session(
        long id,

        @Schema(description = "From the User-Agent at login; empty if that is unknown")
        String device,

        LocalDateTime lastUsed,

        @Schema(description = "Whether this request was made with it")
        boolean current) {

    private static final int MAX_DEVICE = 64;
    private static final int MAX_PARSED = 512;

    /** Such as "Chrome, iPhone". A program that is no browser is named as it names itself. */
    static String deviceOf(String userAgent) {
        UserAgent parsed = UserAgentUtil.parse(StrUtil.subPre(userAgent, MAX_PARSED));
        return parsed == null
                        || parsed.getBrowser().isUnknown()
                        || parsed.getPlatform().isUnknown()
                ? StrUtil.subPre(userAgent, MAX_DEVICE)
                : parsed.getBrowser().getName() + ", " + parsed.getPlatform().getName();
    }
}
