# For every service behind the gateway.
# Above the gateway's limit, to leave room for the headers that it adds.
server.max-http-request-header-size: 16KB

server.tomcat:
  # Longer than callers keep an idle connection, so that they are the ones to close it.
  keep-alive-timeout: 120s
  max-keep-alive-requests: -1
  # On Java 17 a waiting request holds a thread. This leaves room beside several routes whose shares are full.
  threads.max: 512

spring:
  mvc:
    servlet.load-on-startup: 1
    formcontent.filter.enabled: false
  web.resources.add-mappings: false
  # Not before the route asks for a file and the caller is known to be logged in.
  servlet.multipart.resolve-lazily: true
  cloud.openfeign:
    client.config.default:
      connect-timeout: 1000
      read-timeout: 2500
    httpclient:
      max-connections: 256
      max-connections-per-route: 128
      time-to-live: 60
      hc5:
        connection-request-timeout: 2500
        connection-request-timeout-unit: milliseconds

springdoc:
  api-docs.path: /internal/openapi
  paths-to-exclude: /internal/**
  default-produces-media-type: application/json
  override-with-generic-response: false

logging.level:
  org.springframework.web.servlet.PageNotFound: error
  # It warns that the API document is open, but /internal needs the secret.
  org.springdoc.core.events: error
