package io.tandian.platform.event;

import org.apache.rocketmq.acl.common.AclClientRPCHook;
import org.apache.rocketmq.acl.common.SessionCredentials;
import org.apache.rocketmq.remoting.RPCHook;
import org.apache.rocketmq.spring.autoconfigure.RocketMQProperties;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** How a consumer reaches RocketMQ. The starter does the same for the producer. */
record BrokerAccess(String nameServer, @Nullable RPCHook signer) {

    static BrokerAccess of(RocketMQProperties settings) {
        RocketMQProperties.Producer account = settings.getProducer();
        return new BrokerAccess(
                settings.getNameServer(),
                StringUtils.hasLength(account.getAccessKey())
                        ? new AclClientRPCHook(new SessionCredentials(account.getAccessKey(), account.getSecretKey()))
                        : null);
    }
}
