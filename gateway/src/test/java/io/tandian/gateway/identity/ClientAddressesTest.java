package io.tandian.gateway.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
            10.0.0.1  | 203.0.113.7:51234            | 203.0.113.7
            10.0.0.1  | [2001:db8::1]:443,10.0.0.2:80 | 2001:db8::1
            10.0.0.1  | [2001:db8::1]                | 2001:db8::1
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

    @Test
    void limitsCountAnIpv6NetworkAsOneAddress() {
        assertThat(Stream.of("2001:db8:0:1::1", "2001:db8:0:1:ffff::2", "2001:db8:0:2::1", "192.0.2.1", "192.0.2.2")
                        .map(text -> ClientAddresses.networkOf(address(text)))
                        .distinct())
                .hasSize(4);
    }

    @Test
    void aMangledHeaderGivesAnAddressThatItHoldsOrElseTheProxys() {
        Random random = new Random(1);
        List<String> pieces = List.of("192.0.2.9", "[", "]", ":", "::", "443", ".", "f", " ", "%", "_", "２");
        InetAddress proxy = address("10.0.0.1");
        for (int round = 0; round < 20_000; round++) {
            String hop = random.ints(random.nextInt(6), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());

            InetAddress client = addresses.of(proxy, List.of(hop));

            assertThat(client.equals(proxy) || hop.contains("::") || hop.contains(client.getHostAddress()))
                    .as(hop)
                    .isTrue();
        }
    }

    private static InetAddress address(String text) {
        return NetUtil.createInetAddressFromIpAddressString(text);
    }
}
