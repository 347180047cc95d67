package io.tandian.gateway.identity;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.util.Assert;

/** Finds the address of the client, behind any proxies that the operator trusts. */
final class ClientAddresses {

    /** Some proxies add the client's port: {@code 203.0.113.7:51234} or {@code [2001:db8::1]:443}. */
    private static final Pattern HOP =
            Pattern.compile("(?:([\\d.]+)|\\[([\\p{XDigit}:.]+)])(?::\\d{1,5})?|([\\p{XDigit}:.]+)");

    private static final int IPV6_NETWORK_BYTES = 8;

    private final List<IpSubnetFilterRule> trusted;

    ClientAddresses(List<String> trustedProxies) {
        this.trusted = trustedProxies.stream().map(ClientAddresses::block).toList();
    }

    /** Walks back along the chain of proxies: everything to the left of the first untrusted hop is hearsay. */
    InetAddress of(InetAddress peer, List<String> forwardedFor) {
        InetAddress client = peer;
        for (int hop = forwardedFor.size() - 1; hop >= 0 && isTrusted(client); hop--) {
            InetAddress previous = parse(forwardedFor.get(hop));
            if (previous == null) {
                break;
            }
            client = previous;
        }
        return client;
    }

    /** What limits count by. Whoever has one IPv6 address has its whole /64. */
    static String networkOf(InetAddress address) {
        return address instanceof Inet6Address
                ? HexFormat.of().formatHex(address.getAddress(), 0, IPV6_NETWORK_BYTES) + "/64"
                : address.getHostAddress();
    }

    private static @Nullable InetAddress parse(String hop) {
        Matcher parts = HOP.matcher(hop.strip());
        return parts.matches() ? NetUtil.createInetAddressFromIpAddressString(parts.replaceFirst("$1$2$3")) : null;
    }

    private boolean isTrusted(InetAddress address) {
        return trusted.stream().anyMatch(block -> block.matches(new InetSocketAddress(address, 0)));
    }

    private static IpSubnetFilterRule block(String cidr) {
        String[] parts = cidr.split("/", 2);
        InetAddress address = NetUtil.createInetAddressFromIpAddressString(parts[0]);
        Assert.notNull(address, () -> "TANDIAN_TRUSTED_PROXIES: " + cidr + " is not an address or a CIDR block");
        int prefix = parts.length == 2 ? Integer.parseInt(parts[1]) : address.getAddress().length * Byte.SIZE;
        return new IpSubnetFilterRule(address, prefix, IpFilterRuleType.ACCEPT);
    }
}
