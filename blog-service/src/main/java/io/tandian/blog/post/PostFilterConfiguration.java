package io.tandian.blog.post;

import io.tandian.platform.bloom.BloomSettings;
import io.tandian.platform.bloom.IdFilter;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.redis.ScriptRunner;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.transaction.PlatformTransactionManager;

@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(BloomSettings.class)
class PostFilterConfiguration {

    @Bean
    IdFilter postIds(
            BloomSettings settings,
            PostMapper mapper,
            ScriptRunner scripts,
            Generation generation,
            PlatformTransactionManager transactions) {
        return new IdFilter("post-ids", settings, mapper::findIdsAfter, scripts, generation, transactions);
    }
}
