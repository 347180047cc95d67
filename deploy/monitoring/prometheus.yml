# The rules and the dashboard expect this job's name.
rule_files: [alerts.yml]

scrape_configs:
  - job_name: tandian
    scrape_interval: 15s
    metrics_path: /actuator/prometheus
    kubernetes_sd_configs:
      - role: pod
        namespaces:
          names: [tandian]
    relabel_configs:
      - source_labels: [__meta_kubernetes_pod_container_port_name, __meta_kubernetes_pod_phase]
        regex: management;Running
        action: keep
      - source_labels: [__meta_kubernetes_pod_name]
        target_label: instance
