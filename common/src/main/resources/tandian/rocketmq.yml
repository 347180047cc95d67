# For a service that sends or consumes events.
tandian.events.max-retries: ${TANDIAN_EVENTS_MAX_RETRIES:16}

rocketmq:
  name-server: ${TANDIAN_ROCKETMQ_ADDRESS:localhost:9876}
  producer:
    group: tandian-${spring.application.name}
    send-message-timeout: 2500
    # Consumers use these too.
    access-key: ${TANDIAN_ROCKETMQ_ACCESS_KEY:}
    secret-key: ${TANDIAN_ROCKETMQ_SECRET_KEY:}
