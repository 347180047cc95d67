package io.tandian.gateway.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientAddressesTest {

    private final ClientAddresses addresses = new ClientAddresses(List.of("10.0.0.0/8", "::1"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            192.0.2.1 | 192.0.2.9                    | 192.0.2.1
            10.0.0.1  | 192.0.2.9                    | 192.0.2.9
            10.0.0.1  | 192.0.2.8,192.0.2.9,10.0.0.2 | 192.0.2.9
            ::1       | 2001:db8::1                  | 2001:db8::1
            10.0.0.1  | 192.0.2.9,unknown            | 10.0.0.1
            """)
    void believesOnlyWhatTrustedProxiesSay(String peer, String forwardedFor, String client) {
        assertThat(addresses.of(address(peer), List.of(forwardedFor.split(",", -1))))
                .isEqualTo(address(client));
    }

    @Test
    void aSettingThatIsNoAddressIsNamed() {
        assertThatThrownBy(() -> new ClientAddresses(List.of("proxy")))
                .hasMessageContainingAll("TANDIAN_TRUSTED_PROXIES", "proxy");
    }

    private static InetAddress address(String text) {
        return NetUtil.createInetAddressFromIpAddressString(text);
    }
}
