package io.tandian.deploy.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
    private FakeGateway gateway;
    private Demo demo;

    @BeforeEach
    void createDemo(@TempDir Path directory) throws IOException {
        gateway = new FakeGateway();
        demo = new Demo(new Home(directory).file("demo"), gateway.client(), gateway.codes(), line -> {});
    }

    @AfterEach
    void stopGateway() {
        gateway.close();
    }

    @Test
    void aHomeThatBeganEmptyStaysEmpty() {
        demo.decideOnce(false);
        demo.decideOnce(true);

        assertThat(demo.isWanted()).isFalse();
    }

    @Test
    void anInterruptedRunIsFinishedWithNoDuplicate() {
        gateway.failingPath = "/blog/like/4/true";
        assertThatThrownBy(this::prepare).hasMessageContaining("503");

        gateway.failingPath = "";
        prepare();

        assertThat(gateway.postKeys).hasSameSizeAs(DemoContent.POSTS);
        assertThat(gateway.postImages).hasSameSizeAs(DemoContent.POSTS);
        assertThat(gateway.commentKeys)
                .hasSize(DemoContent.POSTS.stream()
                                .mapToInt(post -> post.comments().size())
                                .sum()
                        + List.of(DemoContent.HELD_ADVERT, DemoContent.REPORTED_ADVERT)
                                .size());
        assertThat(gateway.shopNames).hasSameSizeAs(DemoContent.SHOPS);
    }

    private String prepare() {
        return demo.prepare(Optional.of("13800000000"));
    }

    @Test
    void theReadersTokenIsKeptUntilItStopsWorking() {
        var first = prepare();
        assertThat(prepare()).isEqualTo(first);

        gateway.phonesByToken.clear();
        var second = prepare();

        assertThat(gateway.phonesByToken).isEqualTo(Map.of(second, DemoContent.READER.phone()));
    }

    @Test
    void aShortRateLimitIsWaitedOutAndALongOneIsReported() {
        gateway.nextRetryAfter = Optional.of(0);
        assertThat(gateway.codes().issue("13800000001")).isEqualTo("000001");

        gateway.nextRetryAfter = Optional.of(3600);
        assertThatThrownBy(() -> gateway.codes().issue("13800000001")).hasMessageContaining("429");
    }
}
