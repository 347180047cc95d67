package io.tandian.platform.redis;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerInfoTest {

    @ParameterizedTest
    @CsvSource({
        "redis_mode:sentinel run_id:a, Sentinel",
        "server_mode:sentinel run_id:a, Sentinel",
        "redis_version:7.0.0 role:master, proxy",
        "redis_version:6.0.16 run_id:a master_replid:b role:master, 6.0.16"
    })
    void aServerThatCannotWorkIsNamedForWhatItIs(String fields, String cause) {
        assertThat(ServerInfo.parse(fields.replace(" ", "\r\n")).defect(false))
                .get()
                .asString()
                .contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"6.2.0", "10.0.1"})
    void aPlainServerWorks(String version) {
        assertThat(ServerInfo.parse("# Server\r\nrun_id:a\r\nmaster_replid:b\r\nrole:slave\r\nredis_version:" + version)
                        .defect(false))
                .isEmpty();
    }
}
