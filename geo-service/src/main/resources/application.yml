tandian:
  geo.datum: ${TANDIAN_GEO_DATUM:gcj02}
  warm-up: /shop/of/type?x=120&y=30, /shop/of/type
  # Without RocketMQ it serves every route, but no shop has ratings or a count of posts.
  optional-secrets: TANDIAN_ROCKETMQ_SECRET_KEY
  bloom:
    capacity: ${TANDIAN_BLOOM_SHOPS:1000000}
    error-rate: ${TANDIAN_BLOOM_ERROR_RATE:0.001}

# An import that is refused unread is still drained, so that the client gets the answer and not a reset.
server.tomcat.max-swallow-size: 101MB

spring:
  application.name: geo-service
  # One thread for the outbox, and one for erasing.
  task.scheduling.pool.size: 2
  config.import:
    - classpath:tandian/platform.yml
    - classpath:tandian/service.yml
    - classpath:tandian/mysql.yml
    - classpath:tandian/rocketmq.yml
    - classpath:tandian/search.yml

# Whole rows, so that every row of a batch has the same statement.
mybatis-plus.global-config.db-config.update-strategy: always
