tandian:
  peers: social-service, geo-service
  bloom:
    capacity: ${TANDIAN_BLOOM_POSTS:10000000}
    error-rate: ${TANDIAN_BLOOM_ERROR_RATE:0.001}
  images.directory: ${TANDIAN_IMAGES_DIRECTORY:images}

# An upload that is refused unread is still drained, so that the client gets the answer and not a reset.
server.tomcat.max-swallow-size: 21MB

spring:
  application.name: blog-service
  config.import:
    - classpath:tandian/platform.yml
    - classpath:tandian/service.yml
    - classpath:tandian/mysql.yml
    - classpath:tandian/rocketmq.yml
  # One thread for the outbox, which a long sweep of images must not hold up.
  task.scheduling.pool.size: 2
  servlet.multipart:
    max-file-size: 20MB
    max-request-size: 21MB
