tandian.warm-up: /user/me, /user/info/1, /follow/common/1, /follow/followers/1, /follow/or/not/1
# Without RocketMQ it serves every route, but profiles have no count of posts, and only follows make notices.
tandian.optional-secrets: TANDIAN_ROCKETMQ_SECRET_KEY
tandian.reserved-names: ${TANDIAN_RESERVED_NAMES:官方,客服,管理员,审核员,探店团队,探店小助手,tandian,admin,administrator,moderator,official,staff,support}
tandian.account.deletion-grace: ${TANDIAN_ACCOUNT_DELETION_GRACE:7d}
tandian.notices:
  webhook-url: ${TANDIAN_NOTICE_WEBHOOK_URL:}
  webhook-token: ${TANDIAN_NOTICE_WEBHOOK_TOKEN:}
tandian.login:
  return-code: ${TANDIAN_LOGIN_RETURN_CODE:false}
  webhook-url: ${TANDIAN_LOGIN_WEBHOOK_URL:}
  webhook-token: ${TANDIAN_LOGIN_WEBHOOK_TOKEN:}
  limits-enabled: ${TANDIAN_LIMITS_ENABLED:true}
  codes-per-address: ${TANDIAN_LIMITS_CODES_PER_ADDRESS:30}

spring:
  application.name: social-service
  # One thread for the outbox, and one each for ending bans, ending waits for deletion, erasing, and deleting old notices.
  task.scheduling.pool.size: 5
  config.import:
    - classpath:tandian/platform.yml
    - classpath:tandian/service.yml
    - classpath:tandian/mysql.yml
    - classpath:tandian/rocketmq.yml
    - classpath:tandian/screening.yml
    - classpath:tandian/search.yml
