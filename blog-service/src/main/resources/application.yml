tandian:
  peers: social-service, geo-service
  warm-up: /blog/hot, /blog/likes/1, /blog/1/comments
  bloom:
    capacity: ${TANDIAN_BLOOM_POSTS:10000000}
    error-rate: ${TANDIAN_BLOOM_ERROR_RATE:0.001}
  moderation:
    retention: ${TANDIAN_MODERATION_RETENTION:180d}
    deleted-retention: ${TANDIAN_MODERATION_DELETED_RETENTION:0d}
    limits-enabled: ${TANDIAN_LIMITS_ENABLED:true}
    reports-per-hour: ${TANDIAN_LIMITS_REPORTS:30}
  images:
    directory: ${TANDIAN_IMAGES_DIRECTORY:images}
    vips-path: ${TANDIAN_VIPS_PATH:${PATH:/usr/bin}}
    decoding-time: 25s
    limits-enabled: ${TANDIAN_LIMITS_ENABLED:true}
    megabytes-per-day: ${TANDIAN_LIMITS_UPLOAD_MEGABYTES:1000}
    s3:
      bucket: ${TANDIAN_S3_BUCKET:}
      endpoint: ${TANDIAN_S3_ENDPOINT:}
      region: ${TANDIAN_S3_REGION:us-east-1}
      path-style: ${TANDIAN_S3_PATH_STYLE:true}
      access-key: ${TANDIAN_S3_ACCESS_KEY:}
      secret-key: ${TANDIAN_S3_SECRET_KEY:}

# An upload that is refused unread is still drained, so that the client gets the answer and not a reset.
server.tomcat.max-swallow-size: 51MB

spring:
  application.name: blog-service
  config.import:
    - classpath:tandian/platform.yml
    - classpath:tandian/service.yml
    - classpath:tandian/mysql.yml
    - classpath:tandian/rocketmq.yml
    - classpath:tandian/screening.yml
    - classpath:tandian/search.yml
  # Short enough that a post can still be shown without its author's name before the caller gives up.
  cloud.openfeign.client.config.social-service:
    connect-timeout: 1000
    read-timeout: 1500
  # One thread for the outbox, which long sweeps, erasing, measuring images or a slow checker must not hold up.
  task.scheduling.pool.size: 6
  servlet.multipart:
    max-file-size: 50MB
    max-request-size: 51MB
