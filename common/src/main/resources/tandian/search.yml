# For a service that keeps a search index.
tandian.search:
  directory: ${TANDIAN_SEARCH_DIRECTORY:${java.io.tmpdir}/tandian-search-${server.port}}
  poll-interval: 500ms
