package io.tandian.blog.image;

import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * @param directory where images are kept. Replicas must share it.
 */
@ConfigurationProperties("tandian.images")
record ImageSettings(String directory) {}
