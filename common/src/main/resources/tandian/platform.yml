# For the gateway and every service. Each TANDIAN_* variable is described in docs/configuration.md.
tandian:
  zone: ${TANDIAN_ZONE:Asia/Shanghai}
  internal.secret: ${TANDIAN_INTERNAL_SECRET:}

server:
  address: ${TANDIAN_BIND_ADDRESS:0.0.0.0}
  port: ${TANDIAN_HTTP_PORT:8081}

management:
  server:
    address: ${server.address}
    port: ${TANDIAN_MANAGEMENT_PORT:9081}
  endpoints.web.exposure.include: health,metrics,deadletters
  endpoint.health:
    probes.enabled: true
    group.peers:
      include: peerInstances
      show-details: always

spring:
  main.banner-mode: "off"
  threads.virtual.enabled: true
  lifecycle.timeout-per-shutdown-phase: 15s
  jackson:
    default-property-inclusion: non_null
    deserialization.accept-float-as-int: false
  data.redis:
    host: ${TANDIAN_REDIS_HOST:localhost}
    port: ${TANDIAN_REDIS_PORT:6379}
    password: ${TANDIAN_REDIS_PASSWORD:}
    timeout: 2s
    connect-timeout: 1s
    repositories.enabled: false
    lettuce.cluster.refresh:
      adaptive: true
      period: 30s
  cloud:
    refresh.enabled: false
    compatibility-verifier.enabled: false
    # The default of 35 s outlasts a restart, and an empty list is cached too.
    loadbalancer.cache.ttl: 1s
    nacos.discovery:
      server-addr: ${TANDIAN_NACOS_ADDRESS:localhost:8848}
      ip: ${TANDIAN_ADVERTISED_ADDRESS:}
      # After deregistering, serve for as long as a peer may still have this instance cached.
      graceful-shutdown-wait-time: 2000

# Frameworks quote a request's address in their errors, and it may hold a phone number.
logging.pattern.console: >-
  %d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX} %5p [%t] %logger{40}:
  %replace(%m%n%ex){'(?<=phone=)[^&\s"]+|(?<!\d)1[3-9]\d{9}(?!\d)', '***'}%nopex

logging.level:
  # One line for each attempt to reconnect, five times a second.
  io.lettuce.core.protocol: error
