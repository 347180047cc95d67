package io.tandian.social;

import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/** social-service with its default settings, on {@link SocialStack}. */
@SpringBootTest(properties = "spring.cloud.nacos.discovery.enabled=false")
public abstract class SocialFixture {

    @DynamicPropertySource
    static void connect(DynamicPropertyRegistry properties) {
        SocialStack.connect(properties);
    }
}
