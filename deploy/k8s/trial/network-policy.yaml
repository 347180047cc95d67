# No policy admits anything to the gateway. A port-forward needs none.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: servers
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: server }
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/part-of: tandian }
