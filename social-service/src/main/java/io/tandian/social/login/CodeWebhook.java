package io.tandian.social.login;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.webhook.Webhook;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Posts a code to the operator's webhook, which hands it to an SMS provider. */
@Component
class CodeWebhook {

    private static final FailureLog failures = new FailureLog(CodeWebhook.class);
    private static final Duration TIMEOUT = Duration.ofMillis(2_500);

    private record Delivery(String phone, String code, long expiresInSeconds) {}

    private final boolean optional;
    private final Webhook webhook;

    CodeWebhook(LoginSettings settings) {
        this.optional = settings.returnCode();
        this.webhook = new Webhook(settings.webhookUrl(), settings.webhookToken(), TIMEOUT);
    }

    void deliver(PhoneNumber phone, String code) {
        try {
            if (webhook.isSet()) {
                webhook.post(new Delivery(phone.digits(), code, LoginCodes.LIFE.toSeconds()));
            } else if (!optional) {
                throw new Webhook.Failure("TANDIAN_LOGIN_WEBHOOK_URL is not set");
            }
        } catch (Webhook.Failure e) {
            failures.warn(e, "No code was sent to {}", phone);
            throw new ApiException(ErrorCode.CODE_NOT_SENT);
        }
    }
}
