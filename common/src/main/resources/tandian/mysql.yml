# For a service that owns a schema.
spring:
  datasource:
    url: jdbc:mysql://${TANDIAN_MYSQL_HOST:localhost}:${TANDIAN_MYSQL_PORT:3306}/${TANDIAN_MYSQL_DATABASE}
    username: ${TANDIAN_MYSQL_USER}
    password: ${TANDIAN_MYSQL_PASSWORD:}
    hikari:
      maximum-pool-size: ${TANDIAN_MYSQL_POOL_SIZE:16}
      # Long enough for a burst on a cold replica. In an outage the gateway answers sooner.
      connection-timeout: 5000
      validation-timeout: 1000
      # No gap locks, so writers of different rows never deadlock. Invariants rest on row locks and unique keys.
      transaction-isolation: TRANSACTION_READ_COMMITTED
      # In a zone with summer time, a TIMESTAMP could not be compared exactly.
      connection-init-sql: SET SESSION innodb_lock_wait_timeout = 5, SESSION time_zone = '+00:00'
      data-source-properties:
        sslMode: ${TANDIAN_MYSQL_SSL_MODE:PREFERRED}
        characterEncoding: UTF-8
        connectTimeout: 1000
        socketTimeout: 10000
        useLocalSessionState: true
        rewriteBatchedStatements: true
  # With the socket timeout, this ends a transaction before its dirty marks lapse.
  transaction.default-timeout: 10s
  # A connection of its own, because a migration may outlast the socket timeout.
  flyway:
    url: ${spring.datasource.url}?sslMode=${TANDIAN_MYSQL_SSL_MODE:PREFERRED}
    user: ${spring.datasource.username}
    password: ${spring.datasource.password}

mybatis-plus:
  global-config:
    banner: false
    db-config.id-type: auto
  configuration:
    local-cache-scope: statement
