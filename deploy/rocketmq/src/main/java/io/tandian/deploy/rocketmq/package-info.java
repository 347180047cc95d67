/** An entry point for the RocketMQ broker that creates topics first. */
@NullMarked
package io.tandian.deploy.rocketmq;

import org.jspecify.annotations.NullMarked;
