tandian.peers: blog-service, social-service
tandian.warm-up: /user/sign/calendar, /stats/uv
tandian.export.limits-enabled: ${TANDIAN_LIMITS_ENABLED:true}

spring:
  application.name: stats-service
  config.import:
    - classpath:tandian/platform.yml
    - classpath:tandian/service.yml
    - classpath:tandian/mysql.yml
    - classpath:tandian/rocketmq.yml
  task.scheduling.pool.size: 3
