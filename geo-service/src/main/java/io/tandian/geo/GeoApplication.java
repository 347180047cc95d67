package io.tandian.geo;

import io.tandian.platform.outbox.Outbox;
import io.tandian.platform.search.SearchConfiguration;
import io.tandian.platform.userdata.ErasedUsers;
import io.tandian.platform.userdata.Eraser;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@ConfigurationPropertiesScan
@EnableScheduling
@Import({Outbox.class, ErasedUsers.class, Eraser.class, SearchConfiguration.class})
public class GeoApplication {

    public static void main(String[] args) {
        SpringApplication.run(GeoApplication.class, args);
    }
}
