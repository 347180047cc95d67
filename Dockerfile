# Any of the six services: docker build --build-arg SERVICE=gateway --tag tandian/gateway .

FROM --platform=$BUILDPLATFORM node:22-slim AS web
WORKDIR /source/web
COPY web/package.json web/package-lock.json web/.npmrc ./
RUN npm ci --ignore-scripts
COPY web/ ./
RUN npm run build

# Nothing before ARG depends on the service, so six images take one build.
FROM --platform=$BUILDPLATFORM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
COPY --from=web /source/web/dist web/dist
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --no-transfer-progress -Dmaven.test.skip=true package --also-make \
    --projects gateway,social-service,blog-service,feed-service,geo-service,stats-service

FROM build AS layers
ARG SERVICE
RUN java -Djarmode=tools -jar "${SERVICE:?name one with --build-arg}/target/$SERVICE-boot.jar" \
    extract --layers --application-filename service.jar --destination /layers

FROM eclipse-temurin:25-jre-noble
ARG SERVICE
RUN if [ "$SERVICE" = blog-service ]; then \
      apt-get update \
      && apt-get install --yes --no-install-recommends libvips-tools libheif-plugin-libde265 libheif-plugin-dav1d \
      && rm -rf /var/lib/apt/lists/*; \
    fi
# A volume that is mounted on /images takes that folder's owner.
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /tmp tandian \
    && install --directory --owner 10001 --group 10001 /images
WORKDIR /app
COPY --from=layers /layers/dependencies/ ./
COPY --from=layers /layers/snapshot-dependencies/ ./
COPY --from=layers /layers/application/ ./
# A start that ends before it connects to anything leaves an archive of the classes, which makes later starts faster.
RUN TANDIAN_INTERNAL_SECRET=only-for-the-start-that-lists-the-classes TANDIAN_MYSQL_DATABASE=none TANDIAN_MYSQL_USER=none TANDIAN_MYSQL_PASSWORD=none \
    java -XX:ArchiveClassesAtExit=service.jsa -Xlog:cds=off --enable-native-access=ALL-UNNAMED -Duser.home=/tmp/training \
      -Dspring.context.exit=onRefresh -Dspring.flyway.enabled=false -Dspring.cloud.nacos.discovery.enabled=false -jar service.jar \
    && rm -rf /tmp/*
USER 10001:10001
# glibc sizes its arenas by the node's cores, whatever the container's limit.
ENV TANDIAN_PRODUCTION=true MALLOC_ARENA_MAX=2
EXPOSE 8081 9081
# Only /tmp need be writable. The Nacos and RocketMQ clients keep their logs and caches under user.home.
ENTRYPOINT ["java", "-XX:+ExitOnOutOfMemoryError", "-XX:SharedArchiveFile=service.jsa", "--enable-native-access=ALL-UNNAMED", "-Duser.home=/tmp", "-jar", "service.jar"]
