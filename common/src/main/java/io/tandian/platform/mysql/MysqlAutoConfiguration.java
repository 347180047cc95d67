package io.tandian.platform.mysql;

import com.zaxxer.hikari.HikariDataSource;
import org.apache.ibatis.plugin.Interceptor;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;

/** For a service that owns a schema. */
@AutoConfiguration
@ConditionalOnClass({HikariDataSource.class, Interceptor.class})
public class MysqlAutoConfiguration {

    @Bean
    static BeanPostProcessor poolFollowsThePrimary() {
        return new BeanPostProcessor() {
            @Override
            public Object postProcessAfterInitialization(Object bean, String name) {
                return bean instanceof HikariDataSource pool ? new PrimaryDataSource(pool) : bean;
            }
        };
    }

    @Bean
    StatementDeadline statementDeadline() {
        return new StatementDeadline();
    }
}
