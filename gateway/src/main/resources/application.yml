tandian:
  peers: social-service, blog-service, feed-service, geo-service, stats-service
  warm-up: /shop-type/list, /user/0, /blog/0, /feed/newest, /user/sign/count
  cors.origins: ${TANDIAN_CORS_ORIGINS:}
  classic-client: ${TANDIAN_CLASSIC_CLIENT:false}
  gateway-answers: ${TANDIAN_GATEWAY_ANSWERS:true}
  streams.max: ${TANDIAN_LIMITS_STREAMS:12000}
  map:
    tiles: ${TANDIAN_MAP_TILES:}
    credit: ${TANDIAN_MAP_CREDIT:}
    datum: ${TANDIAN_MAP_DATUM:wgs84}
  identity:
    admin-phones: ${TANDIAN_ADMIN_PHONES:}
    trusted-proxies: ${TANDIAN_TRUSTED_PROXIES:}
  limits:
    enabled: ${TANDIAN_LIMITS_ENABLED:true}
    reads: ${TANDIAN_LIMITS_READS:3000}
    writes: ${TANDIAN_LIMITS_WRITES:300}
    uploads: ${TANDIAN_LIMITS_UPLOADS:60}

# Left unset, it adds two gRPC filters to every request.
server.http2.enabled: false

spring:
  application.name: gateway
  config.import: classpath:tandian/platform.yml, classpath:tandian/rocketmq.yml
  cloud:
    nacos.discovery.register-enabled: false
    gateway.server.webflux:
      # The server's own span and timer cover the same requests.
      observability.enabled: false
      metrics.enabled: false
      route-filter-cache-enabled: true
      # No route needs these, and each would wrap every request.
      global-filter:
        adapt-cached-body.enabled: false
        remove-cached-body.enabled: false
        forward-path.enabled: false
        forward-routing.enabled: false
        websocket-routing.enabled: false
        load-balancer-service-instance-cookie.enabled: false
      predicate.weight.enabled: false
      httpclient:
        connect-timeout: 1000
        pool.max-idle-time: 60s
      # The first match wins. /internal and /actuator have no route.
      routes:
        - id: dismissal
          uri: lb://blog-service
          predicates: ["Path=/feed/not-interested/**"]
        - id: feed
          uri: lb://feed-service
          predicates: ["Path=/blog/of/follow,/feed/**"]
        - id: upload
          uri: lb://blog-service
          predicates: ["Path=/upload/**"]
          metadata:
            response-timeout: 120000
        - id: image
          uri: lb://blog-service
          predicates: ["Path=/imgs/blogs/**"]
          metadata:
            response-timeout: 60000
        - id: words
          uri: lb://social-service
          predicates: ["Path=/admin/words", "Method=PUT"]
          metadata:
            response-timeout: 60000
        - id: accounts
          uri: lb://social-service
          predicates: ["Path=/admin/words,/admin/users/**,/admin/moderators/**"]
        - id: blog
          uri: lb://blog-service
          predicates: ["Path=/blog/**,/search/posts,/reports,/admin/**"]
        - id: import
          uri: lb://geo-service
          predicates: ["Path=/shop/import", "Method=POST"]
          metadata:
            response-timeout: 900000
        - id: shop-export
          uri: lb://geo-service
          predicates: ["Path=/shop/export"]
          metadata:
            response-timeout: 900000
        - id: geo
          uri: lb://geo-service
          predicates: ["Path=/shop/**,/shop-type/**,/search/shops"]
        - id: export
          uri: lb://stats-service
          predicates: ["Path=/user/export"]
          metadata:
            response-timeout: 3600000
        - id: stats
          uri: lb://stats-service
          predicates: ["Path=/user/sign/**,/stats/**"]
        - id: social
          uri: lb://social-service
          predicates: ["Path=/user/**,/follow/**,/notices/**,/search/users"]
