package io.tandian.social;

import io.tandian.deploy.local.TestChecker;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/** social-service with a checker and otherwise its default settings, on {@link SocialStack}. */
@SpringBootTest(properties = "spring.cloud.nacos.discovery.enabled=false")
public abstract class SocialFixture {

    protected static final TestChecker CHECKER = new TestChecker();

    /** Stands in for the operator's webhook for notices. */
    protected static final TestChecker PUSH = new TestChecker();

    @DynamicPropertySource
    static void connect(DynamicPropertyRegistry properties) {
        SocialStack.connect(properties);
        properties.add("tandian.screening.webhook-url", CHECKER::url);
        properties.add("tandian.notices.webhook-url", PUSH::url);
    }
}
