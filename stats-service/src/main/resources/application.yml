tandian.peers: blog-service, social-service
tandian.warm-up: /user/sign/calendar, /stats/uv

spring:
  application.name: stats-service
  config.import:
    - classpath:tandian/platform.yml
    - classpath:tandian/service.yml
    - classpath:tandian/mysql.yml
    - classpath:tandian/rocketmq.yml
  task.scheduling.pool.size: 2
