package io.tandian.deploy.local;

import java.net.URI;
import java.util.Map;

/**
 * What {@code up} prints last.
 *
 * @param variables those that the gateway runs with
 */
record Welcome(URI gateway, Map<String, String> variables) {

    String plain() {
        return """

                Tandian is up.

                  App and API  %1$s
                  API page     %1$s/docs
                  Admin login  %2$s
                  Login codes  ./tandian code PHONE
                """.formatted(gateway, variables.get(ServiceEnvironment.ADMIN_PHONES));
    }

    String withDemo(String readerToken) {
        return plain() + """
                  Demo login   %1$s, with the code from: ./tandian code %1$s

                The demo users and their posts are made up. To see the demo reader's feed:

                  curl -H 'authorization: %2$s' %3$s/blog/of/follow
                """.formatted(DemoContent.READER.phone(), readerToken, gateway);
    }
}
