package io.tandian.platform.search;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Keeps an index of the service's {@link SearchSource}, and provides {@link SearchPages}. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(SearchSettings.class)
public class SearchConfiguration {

    @Bean
    EmbeddedIndex searchIndex(SearchSettings settings, SearchSource source, JdbcClient jdbc, MeterRegistry meters) {
        EmbeddedIndex index = new EmbeddedIndex(settings, source, jdbc);
        Gauge.builder("tandian.search.ready", () -> index.isReady() ? 1 : 0)
                .description("0 while searches are refused")
                .register(meters);
        return index;
    }

    @Bean
    SearchPages searchPages(SearchIndex index) {
        return new SearchPages(index);
    }
}
