package io.tandian.deploy.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Map;

/** Login codes straight from social-service. They are sent to no phone, and use up none of the limits on sending. */
record OperatorCodes(ApiClient social, String internalSecret) {

    String issue(String phone) {
        var path = "/internal/login-codes?phone=" + URLEncoder.encode(phone, UTF_8);
        return social.call("POST", path, Map.of("X-Tandian-Secret", internalSecret), Map.of())
                .asString();
    }
}
