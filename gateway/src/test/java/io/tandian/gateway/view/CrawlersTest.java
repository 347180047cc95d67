package io.tandian.gateway.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrawlersTest {

    private static final Crawlers CRAWLERS = new Crawlers();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)
            true  | Mozilla/5.0 (compatible; Baiduspider/2.0; +http://www.baidu.com/search/spider.html)
            true  | Sogou web spider/4.0
            true  | facebookexternalhit/1.1
            true  | Slackbot-LinkExpanding 1.0
            true  | TelegramBot (like TwitterBot)
            false | Mozilla/5.0 (Linux; Android 13; CUBOT P80) AppleWebKit/537.36 Chrome/120.0.0.0 Mobile Safari/537.36
            false | Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 MicroMessenger/8.0.42
            false | okhttp/4.12.0
            """)
    void knowsCrawlersFromPeoplesApps(boolean crawler, String userAgent) {
        assertThat(CRAWLERS.include(userAgent)).isEqualTo(crawler);
    }
}
