apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: tandian
  # Room for a shop import, which is 100 MB, and an export, which may take an hour, so that the limits that apply are the services' own.
  # docs/deploy.md says what to set in a controller that does not read these.
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 101m
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3610"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "3610"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    # The stream of notices must pass as it comes.
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    # A request for a login code has a phone number in its address.
    nginx.ingress.kubernetes.io/enable-access-log: "false"
spec:
  tls:
    - hosts: [tandian.example.com]
      secretName: tandian-tls
  rules:
    - host: tandian.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: gateway
                port: { name: http }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: gateway }
  ingress:
    - ports: [{ port: http }]
      from:
        - namespaceSelector:
            matchLabels: { tandian/ingress: "true" }
