tandian:
  peers: social-service, blog-service
  warm-up: /blog/of/follow
  feed:
    mode: ${TANDIAN_FEED_MODE:hybrid}
    pull-threshold: ${TANDIAN_FEED_PULL_THRESHOLD:10000}
    chunk-size: ${TANDIAN_FEED_CHUNK_SIZE:4000}
    inbox-cap: ${TANDIAN_FEED_INBOX_CAP:120}
    active-for: ${TANDIAN_FEED_ACTIVE_FOR:7d}

spring:
  application.name: feed-service
  config.import: classpath:tandian/platform.yml, classpath:tandian/service.yml, classpath:tandian/rocketmq.yml
