# For the gateway and every service. Each TANDIAN_* variable is described in docs/configuration.md.
tandian:
  production: ${TANDIAN_PRODUCTION:false}
  zone: ${TANDIAN_ZONE:Asia/Shanghai}
  internal.secret: ${TANDIAN_INTERNAL_SECRET:}
  redis-cluster-nodes: ${TANDIAN_REDIS_CLUSTER_NODES:}
  otlp-endpoint: ${TANDIAN_OTLP_ENDPOINT:}
  log-format: ${TANDIAN_LOG_FORMAT:text}
  # Frameworks quote a request's address in their errors, and it may hold a phone number.
  hidden-in-logs: '(?<=phone=)[^&\s"]+|(?<!\d)1[3-9]\d{9}(?!\d)'

server:
  address: ${TANDIAN_BIND_ADDRESS:0.0.0.0}
  port: ${TANDIAN_HTTP_PORT:8081}
  # On Kubernetes, Boot would believe any client's X-Forwarded-For. Only TANDIAN_TRUSTED_PROXIES decides that.
  forward-headers-strategy: none

management:
  server:
    address: ${server.address}
    port: ${TANDIAN_MANAGEMENT_PORT:9081}
  endpoints.web.exposure.include: health,metrics,prometheus,deadletters,ranking
  endpoint.health:
    probes.enabled: true
    group.peers:
      include: peerInstances
      show-details: always
  metrics:
    tags.application: ${spring.application.name}
    distribution.slo:
      http.server.requests: 5ms,25ms,100ms,250ms,500ms,1s,2500ms,10s
    observations.ignored-meters: long_task_timer
  observations.enable.tasks.scheduled: false
  tracing:
    sampling.probability: ${TANDIAN_TRACE_SAMPLING:0.01}
    propagation.type: w3c
    baggage.enabled: false

spring:
  main.banner-mode: "off"
  # It would make a span of every Redis command.
  autoconfigure.exclude: org.springframework.boot.data.redis.autoconfigure.observation.LettuceObservationAutoConfiguration
  threads.virtual.enabled: true
  lifecycle.timeout-per-shutdown-phase: 15s
  jackson:
    default-property-inclusion: non_null
    deserialization.accept-float-as-int: false
  data.redis:
    host: ${TANDIAN_REDIS_HOST:localhost}
    port: ${TANDIAN_REDIS_PORT:6379}
    username: ${TANDIAN_REDIS_USER:}
    password: ${TANDIAN_REDIS_PASSWORD:}
    ssl.enabled: ${TANDIAN_REDIS_TLS:false}
    timeout: 2s
    connect-timeout: 1s
    repositories.enabled: false
  cloud:
    refresh.enabled: false
    compatibility-verifier.enabled: false
    loadbalancer:
      # KnownInstances does this.
      cache.enabled: false
      eager-load.clients: ${tandian.peers:}
    nacos.discovery:
      server-addr: ${TANDIAN_NACOS_ADDRESS:localhost:8848}
      namespace: ${TANDIAN_NACOS_NAMESPACE:}
      username: ${TANDIAN_NACOS_USER:}
      password: ${TANDIAN_NACOS_PASSWORD:}
      ip: ${TANDIAN_ADVERTISED_ADDRESS:}
      # After deregistering, serve for as long as a peer may still have this instance cached.
      graceful-shutdown-wait-time: 3000

logging:
  pattern.console: >-
    %d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX} %5p [%t] %X{traceId} %logger{40}:
    %replace(%m%n%ex){'${tandian.hidden-in-logs}', '***'}%nopex
  structured.json:
    customizer: io.tandian.platform.runtime.JsonLogMask
    add.application: ${spring.application.name}
  level:
    # In an outage these write a line for each request or attempt. FailureLog reports the same failures in summary.
    io.lettuce.core.protocol: error
    io.lettuce.core.cluster.topology: error
    io.lettuce.core.cluster.ClusterTopologyRefreshScheduler: error
    com.zaxxer.hikari.pool.PoolBase: error
    com.zaxxer.hikari.pool.ProxyConnection: error
    org.springframework.cloud.loadbalancer.core.RoundRobinLoadBalancer: error
    org.springframework.cloud.openfeign.loadbalancer: error
    org.springframework.jdbc.support.SQLErrorCodesFactory: error
    org.springframework.transaction: "off"
    reactor.netty.http.client.HttpClientConnect: error
