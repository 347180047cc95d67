# Nothing reaches a pod unless a policy says so. Outgoing traffic is not limited.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: deny-by-default
spec:
  podSelector: {}
  policyTypes: [Ingress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: monitoring
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: service }
  ingress:
    - ports: [{ port: management }]
      from:
        - namespaceSelector:
            matchLabels: { tandian/monitoring: "true" }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: social-service
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: social-service }
  ingress:
    - ports: [{ port: http }]
      from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [gateway, blog-service, feed-service, stats-service] }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: blog-service
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: blog-service }
  ingress:
    - ports: [{ port: http }]
      from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [gateway, feed-service, stats-service] }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: feed-service
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: feed-service }
  ingress:
    - ports: [{ port: http }]
      from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [gateway] }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: geo-service
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: geo-service }
  ingress:
    - ports: [{ port: http }]
      from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [gateway, blog-service] }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: stats-service
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: stats-service }
  ingress:
    - ports: [{ port: http }]
      from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [gateway] }
