package io.tandian.social;

import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import org.springframework.test.context.DynamicPropertyRegistry;

/** The MySQL and Redis that this module's tests share. There is no broker, as in a deployment that has given it none. */
public final class SocialStack {

    private static final TestStack STACK = TestStack.start(Part.MYSQL, Part.REDIS);

    private SocialStack() {}

    public static void connect(DynamicPropertyRegistry properties) {
        STACK.environment(Part.SOCIAL_SERVICE).forEach((name, value) -> properties.add(name, () -> value));
        properties.add("spring.data.redis.cluster.nodes", () -> "127.0.0.1:" + STACK.port(Part.REDIS));
    }
}
