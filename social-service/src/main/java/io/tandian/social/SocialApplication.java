package io.tandian.social;

import io.tandian.platform.outbox.Outbox;
import io.tandian.platform.screening.CheckerSettings;
import io.tandian.platform.search.SearchConfiguration;
import io.tandian.platform.userdata.ErasedUsers;
import io.tandian.platform.userdata.Eraser;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@ConfigurationPropertiesScan
@EnableConfigurationProperties(CheckerSettings.class)
@EnableScheduling
@Import({Outbox.class, ErasedUsers.class, Eraser.class, SearchConfiguration.class})
public class SocialApplication {

    public static void main(String[] args) {
        SpringApplication.run(SocialApplication.class, args);
    }
}
