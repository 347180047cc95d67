# A trial on one machine. It returns login codes, so whoever reaches it can log in as anyone.
# That is why only the gateway is published, on 127.0.0.1, and why the passwords here need not be secret.
name: tandian

x-service: &service
  restart: unless-stopped
  read_only: true
  tmpfs: ["/tmp:exec,mode=1777"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 45s
  healthcheck:
    # The image has no curl.
    test:
      - CMD
      - bash
      - -c
      - >-
        exec 3<>/dev/tcp/127.0.0.1/9081 && printf 'GET /actuator/health/readiness HTTP/1.0\r\n\r\n' >&3
        && grep -q '^HTTP/1.. 200' <&3
    interval: 5s
    timeout: 5s
    start_period: 10m
  depends_on:
    mysql: &healthy { condition: service_healthy }
    redis: *healthy
    nacos: *healthy
    rocketmq-broker: *healthy

x-platform: &platform
  JAVA_TOOL_OPTIONS: -Xmx256m -XX:+UseSerialGC
  TANDIAN_PRODUCTION: "false"
  TANDIAN_INTERNAL_SECRET: for-trials-only-and-known-to-everyone
  TANDIAN_NACOS_ADDRESS: nacos:8848
  TANDIAN_REDIS_HOST: redis

x-rocketmq: &rocketmq
  TANDIAN_ROCKETMQ_ADDRESS: rocketmq-namesrv:9876

x-check: &check
  interval: 5s
  timeout: 5s
  start_period: 5m

services:
  gateway:
    <<: *service
    image: tandian/gateway:local
    pull_policy: build
    build: { context: ../.., args: { SERVICE: gateway } }
    environment:
      <<: [*platform, *rocketmq]
      JAVA_TOOL_OPTIONS: -Xmx384m -XX:+UseSerialGC
      TANDIAN_ADMIN_PHONES: "13800000000"
      TANDIAN_MAP_TILES: ${TANDIAN_MAP_TILES:-}
      TANDIAN_MAP_CREDIT: ${TANDIAN_MAP_CREDIT:-}
      TANDIAN_MAP_DATUM: ${TANDIAN_MAP_DATUM:-wgs84}
    ports: ["127.0.0.1:8081:8081"]

  social-service:
    <<: *service
    image: tandian/social-service:local
    pull_policy: build
    build: { context: ../.., args: { SERVICE: social-service } }
    environment:
      <<: [*platform, *rocketmq]
      TANDIAN_MYSQL_HOST: mysql
      TANDIAN_MYSQL_DATABASE: tandian_social
      TANDIAN_MYSQL_USER: tandian_social
      TANDIAN_MYSQL_PASSWORD: &social-password trial-social
      TANDIAN_LOGIN_RETURN_CODE: "true"
      TANDIAN_ACCOUNT_DELETION_GRACE: 7d

  blog-service:
    <<: *service
    image: tandian/blog-service:local
    pull_policy: build
    build: { context: ../.., args: { SERVICE: blog-service } }
    environment:
      <<: [*platform, *rocketmq]
      JAVA_TOOL_OPTIONS: -Xmx384m -XX:+UseSerialGC
      TANDIAN_MYSQL_HOST: mysql
      TANDIAN_MYSQL_DATABASE: tandian_blog
      TANDIAN_MYSQL_USER: tandian_blog
      TANDIAN_MYSQL_PASSWORD: &blog-password trial-blog
      TANDIAN_IMAGES_DIRECTORY: /images
    volumes: ["images:/images"]

  feed-service:
    <<: *service
    image: tandian/feed-service:local
    pull_policy: build
    build: { context: ../.., args: { SERVICE: feed-service } }
    environment:
      <<: [*platform, *rocketmq]

  geo-service:
    <<: *service
    image: tandian/geo-service:local
    pull_policy: build
    build: { context: ../.., args: { SERVICE: geo-service } }
    environment:
      <<: [*platform, *rocketmq]
      JAVA_TOOL_OPTIONS: -Xmx384m -XX:+UseSerialGC
      TANDIAN_MYSQL_HOST: mysql
      TANDIAN_MYSQL_DATABASE: tandian_geo
      TANDIAN_MYSQL_USER: tandian_geo
      TANDIAN_MYSQL_PASSWORD: &geo-password trial-geo

  stats-service:
    <<: *service
    image: tandian/stats-service:local
    pull_policy: build
    build: { context: ../.., args: { SERVICE: stats-service } }
    environment:
      <<: [*platform, *rocketmq]
      TANDIAN_MYSQL_HOST: mysql
      TANDIAN_MYSQL_DATABASE: tandian_stats
      TANDIAN_MYSQL_USER: tandian_stats
      TANDIAN_MYSQL_PASSWORD: &stats-password trial-stats

  mysql:
    image: mysql:8.4
    restart: unless-stopped
    command: [--skip-log-bin, --performance-schema=OFF]
    environment:
      MYSQL_RANDOM_ROOT_PASSWORD: "yes"
      SOCIAL_PASSWORD: *social-password
      BLOG_PASSWORD: *blog-password
      GEO_PASSWORD: *geo-password
      STATS_PASSWORD: *stats-password
    volumes:
      - mysql:/var/lib/mysql
      - ../k8s/trial/config/create-databases.sh:/docker-entrypoint-initdb.d/create-databases.sh:ro
    healthcheck:
      <<: *check
      # Over TCP, because the server that creates the databases has no port.
      test: [CMD, mysqladmin, ping, --host=127.0.0.1]

  redis:
    image: redis:8
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --save, "", --maxmemory-policy, noeviction]
    volumes: ["redis:/data"]
    healthcheck:
      <<: *check
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]

  nacos:
    image: nacos/nacos-server:v3.1.1
    restart: unless-stopped
    env_file: ../k8s/trial/config/nacos.env
    healthcheck:
      <<: *check
      test: [CMD, curl, -fsS, "http://127.0.0.1:8848/nacos/v3/admin/core/state/readiness"]

  rocketmq-namesrv:
    image: apache/rocketmq:5.5.0
    restart: unless-stopped
    command: [bash, /config/rocketmq.sh, namesrv]
    volumes: ["../k8s/trial/config:/config:ro"]

  rocketmq-broker:
    image: apache/rocketmq:5.5.0
    restart: unless-stopped
    # A new volume belongs to root, and the image has no folder for it to take an owner from.
    user: root
    command: [bash, /config/rocketmq.sh, broker]
    volumes: ["../k8s/trial/config:/config:ro", "rocketmq:/data"]
    depends_on: [rocketmq-namesrv]
    stop_grace_period: 45s
    healthcheck:
      <<: *check
      test: [CMD, bash, -c, ": </dev/tcp/127.0.0.1/10911"]

volumes:
  images:
  mysql:
  redis:
  rocketmq:
