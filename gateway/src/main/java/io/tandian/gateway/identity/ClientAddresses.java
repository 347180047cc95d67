package io.tandian.gateway.identity;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import org.springframework.util.Assert;

/** Finds the address of the client, behind any proxies that the operator trusts. */
final class ClientAddresses {

    private final List<IpSubnetFilterRule> trusted;

    ClientAddresses(List<String> trustedProxies) {
        this.trusted = trustedProxies.stream().map(ClientAddresses::block).toList();
    }

    /** Walks back along the chain of proxies: everything to the left of the first untrusted hop is hearsay. */
    InetAddress of(InetAddress peer, List<String> forwardedFor) {
        InetAddress client = peer;
        for (int hop = forwardedFor.size() - 1; hop >= 0 && isTrusted(client); hop--) {
            InetAddress previous = NetUtil.createInetAddressFromIpAddressString(forwardedFor.get(hop));
            if (previous == null) {
                break;
            }
            client = previous;
        }
        return client;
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
