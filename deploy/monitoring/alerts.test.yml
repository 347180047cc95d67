# promtool test rules alerts.test.yml
rule_files: [alerts.yml]

tests:
  - name: A service is down only when its last replica has gone
    interval: 1m
    input_series:
      - series: process_start_time_seconds{job="tandian", application="gateway"}
        values: 1x20
      - series: process_start_time_seconds{job="tandian", application="social-service"}
        values: 1x20
      - series: process_start_time_seconds{job="tandian", application="blog-service"}
        values: 1x20
      - series: process_start_time_seconds{job="tandian", application="geo-service"}
        values: 1x20
      - series: process_start_time_seconds{job="tandian", application="stats-service"}
        values: 1x20
      - series: process_start_time_seconds{job="tandian", application="feed-service", instance="a"}
        values: 1 stale
      - series: process_start_time_seconds{job="tandian", application="feed-service", instance="b"}
        values: 1x9 stale
    alert_rule_test:
      - { alertname: TandianServiceDown, eval_time: 9m, exp_alerts: [] }
      - alertname: TandianServiceDown
        eval_time: 13m
        exp_alerts:
          - exp_labels: { severity: critical, job: tandian, application: feed-service }
            exp_annotations: { summary: No replica of feed-service answers }

  - name: One restart is not a pattern
    interval: 1m
    input_series:
      - series: process_start_time_seconds{job="tandian", application="geo-service", instance="geo-1"}
        values: 1 1 2 2 2 3
    alert_rule_test:
      - { alertname: TandianRestarting, eval_time: 4m, exp_alerts: [] }
      - alertname: TandianRestarting
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: warning, application: geo-service, instance: geo-1 }
            exp_annotations: { summary: geo-1 keeps restarting }

  - name: Probes do not dilute the failures, and a 4xx is not one
    interval: 1m
    input_series:
      - series: http_server_requests_seconds_count{job="tandian", application="blog-service", uri="/blog", status="200"}
        values: 0+90x15
      - series: http_server_requests_seconds_count{job="tandian", application="blog-service", uri="/blog", status="503"}
        values: 0+10x15
      - series: http_server_requests_seconds_count{job="tandian", application="blog-service", uri="/actuator/health/**", status="200"}
        values: 0+9000x15
      - series: http_server_requests_seconds_count{job="tandian", application="geo-service", uri="/shop/{id}", status="404"}
        values: 0+100x15
    alert_rule_test:
      - alertname: TandianRequestsFailing
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: critical, application: blog-service }
            exp_annotations: { summary: blog-service fails 10% of its requests }

  - name: A slow feed counts, and a slow import does not
    interval: 1m
    input_series:
      - series: http_server_requests_seconds_bucket{job="tandian", application="feed-service", uri="/blog/of/follow", le="2.5"}
        values: 0x20
      - series: http_server_requests_seconds_bucket{job="tandian", application="feed-service", uri="/blog/of/follow", le="+Inf"}
        values: 0+10x20
      - series: http_server_requests_seconds_bucket{job="tandian", application="geo-service", uri="/shop/import", le="2.5"}
        values: 0x20
      - series: http_server_requests_seconds_bucket{job="tandian", application="geo-service", uri="/shop/import", le="+Inf"}
        values: 0+10x20
    alert_rule_test:
      - alertname: TandianRequestsSlow
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, application: feed-service }
            exp_annotations: { summary: feed-service takes over 1 s for one request in twenty }

  - name: One replica's empty outbox does not hide what another sees
    interval: 1m
    input_series:
      - series: tandian_outbox_age_seconds{job="tandian", application="blog-service", instance="a"}
        values: 0+60x10
      - series: tandian_outbox_age_seconds{job="tandian", application="blog-service", instance="b"}
        values: 0x10
    alert_rule_test:
      - { alertname: TandianOutboxStuck, eval_time: 2m, exp_alerts: [] }
      - alertname: TandianOutboxStuck
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: critical, application: blog-service }
            exp_annotations: { summary: blog-service has an event that has waited 5m 0s }

  - name: One connection timeout is not an outage
    interval: 1m
    input_series:
      - series: hikaricp_connections_timeout_total{job="tandian", application="blog-service"}
        values: 0+20x10
      - series: hikaricp_connections_timeout_total{job="tandian", application="geo-service"}
        values: 0 0 0 1x7
    alert_rule_test:
      - alertname: TandianMysqlUnavailable
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: critical, application: blog-service }
            exp_annotations: { summary: blog-service gets no connection to MySQL }

  - name: Deliveries turn slow
    interval: 1m
    input_series:
      - series: tandian_feed_delivery_seconds_bucket{job="tandian", le="15.0"}
        values: 0+10x15 150x20
      - series: tandian_feed_delivery_seconds_bucket{job="tandian", le="60.0"}
        values: 0+10x36
      - series: tandian_feed_delivery_seconds_bucket{job="tandian", le="+Inf"}
        values: 0+10x36
    alert_rule_test:
      - { alertname: TandianFeedDeliverySlow, eval_time: 15m, exp_alerts: [] }
      - alertname: TandianFeedDeliverySlow
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: One delivery in twenty takes over 15 s from publishing to the inbox }

  - name: A failure that its retry mends is quiet
    interval: 1m
    input_series:
      - series: tandian_events_failed_total{job="tandian", group="tandian-feed"}
        values: 0+1x20
      - series: tandian_events_failed_total{job="tandian", group="tandian-stats"}
        values: 0 1x20
    alert_rule_test:
      - alertname: TandianEventsFailing
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, group: tandian-feed }
            exp_annotations: { summary: tandian-feed keeps failing to handle events }

  - name: A single dead letter fires at once
    interval: 1m
    input_series:
      - series: tandian_events_dead_total{job="tandian", group="tandian-feed"}
        values: 0 0 0 1x70
    alert_rule_test:
      - { alertname: TandianDeadLetters, eval_time: 2m, exp_alerts: [] }
      - alertname: TandianDeadLetters
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: critical, group: tandian-feed }
            exp_annotations: { summary: tandian-feed gave up on an event }
      - { alertname: TandianDeadLetters, eval_time: 70m, exp_alerts: [] }

  - name: Views are dropped
    interval: 1m
    input_series:
      - series: tandian_views_dropped_total{job="tandian"}
        values: 0 0 0 40
    alert_rule_test:
      - { alertname: TandianViewsDropped, eval_time: 2m, exp_alerts: [] }
      - alertname: TandianViewsDropped
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: The gateway is dropping views }

  - name: Only a lasting wait for connections counts
    interval: 1m
    input_series:
      - series: hikaricp_connections_pending{job="tandian", application="blog-service", instance="blog-1"}
        values: 0 9 0 3x10
    alert_rule_test:
      - { alertname: TandianMysqlPoolExhausted, eval_time: 6m, exp_alerts: [] }
      - alertname: TandianMysqlPoolExhausted
        eval_time: 9m
        exp_alerts:
          - exp_labels: { severity: warning, application: blog-service, instance: blog-1 }
            exp_annotations: { summary: Requests in blog-1 wait for a MySQL connection }

  - name: Garbage collection takes over one replica
    interval: 1m
    input_series:
      - series: jvm_gc_pause_seconds_sum{job="tandian", application="feed-service", instance="feed-1"}
        values: 0+30x20
      - series: jvm_gc_pause_seconds_sum{job="tandian", application="feed-service", instance="feed-2"}
        values: 0+1x20
    alert_rule_test:
      - alertname: TandianHeapTight
        eval_time: 18m
        exp_alerts:
          - exp_labels: { severity: warning, application: feed-service, instance: feed-1 }
            exp_annotations: { summary: feed-1 spends 50% of its time collecting garbage }
