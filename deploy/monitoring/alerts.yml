# docs/alerts.md says what each alert means and what to do.
groups:
  - name: tandian
    rules:
      - alert: TandianServiceDown
        expr: |
          absent(process_start_time_seconds{job="tandian", application="gateway"})
          or absent(process_start_time_seconds{job="tandian", application="social-service"})
          or absent(process_start_time_seconds{job="tandian", application="blog-service"})
          or absent(process_start_time_seconds{job="tandian", application="feed-service"})
          or absent(process_start_time_seconds{job="tandian", application="geo-service"})
          or absent(process_start_time_seconds{job="tandian", application="stats-service"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "No replica of {{ $labels.application }} answers"

      - alert: TandianRestarting
        expr: max by (application, instance) (changes(process_start_time_seconds{job="tandian"}[30m])) >= 2
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} keeps restarting"

      - alert: TandianRequestsFailing
        expr: |
          sum by (application) (rate(http_server_requests_seconds_count{job="tandian", uri!~"/actuator.*", status=~"5.."}[5m]))
          / sum by (application) (rate(http_server_requests_seconds_count{job="tandian", uri!~"/actuator.*"}[5m]))
          > 0.02
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.application }} fails {{ $value | humanizePercentage }} of its requests"

      # The gateway's figures cannot leave out uploads and imports, which are slow by nature.
      - alert: TandianRequestsSlow
        expr: |
          histogram_quantile(0.95, sum by (application, le) (rate(http_server_requests_seconds_bucket{
            job="tandian", application!="gateway", uri!~"/actuator.*|/upload.*|/imgs.*|/shop/import"}[5m]))) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.application }} takes over 1 s for one request in twenty"

      - alert: TandianOutboxStuck
        expr: max by (application) (tandian_outbox_age_seconds{job="tandian"}) > 60
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.application }} has an event that has waited {{ $value | humanizeDuration }}"

      - alert: TandianMysqlUnavailable
        expr: sum by (application) (increase(hikaricp_connections_timeout_total{job="tandian"}[2m])) > 0
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.application }} gets no connection to MySQL"

      - alert: TandianFeedDeliverySlow
        expr: histogram_quantile(0.95, sum by (le) (rate(tandian_feed_delivery_seconds_bucket{job="tandian"}[5m]))) > 15
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "One delivery in twenty takes over 15 s from publishing to the inbox"

      - alert: TandianEventsFailing
        expr: sum by (group) (rate(tandian_events_failed_total{job="tandian"}[5m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.group }} keeps failing to handle events"

      - alert: TandianDeadLetters
        expr: sum by (group) (increase(tandian_events_dead_total{job="tandian"}[1h])) > 0
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.group }} gave up on an event"

      - alert: TandianViewsDropped
        expr: sum(increase(tandian_views_dropped_total{job="tandian"}[10m])) > 0
        labels: { severity: warning }
        annotations:
          summary: "The gateway is dropping views"

      - alert: TandianMysqlPoolExhausted
        expr: max by (application, instance) (hikaricp_connections_pending{job="tandian"}) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Requests in {{ $labels.instance }} wait for a MySQL connection"

      - alert: TandianHeapTight
        expr: sum by (application, instance) (rate(jvm_gc_pause_seconds_sum{job="tandian"}[5m])) > 0.2
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} spends {{ $value | humanizePercentage }} of its time collecting garbage"
