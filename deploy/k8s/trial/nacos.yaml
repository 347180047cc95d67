# It has no volume, because the services register again by themselves.
apiVersion: v1
kind: Service
metadata:
  name: nacos
spec:
  selector: { app.kubernetes.io/name: nacos }
  ports:
    - { name: http, port: 8848 }
    - { name: grpc, port: 9848 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: nacos
spec:
  serviceName: nacos
  selector:
    matchLabels: { app.kubernetes.io/name: nacos }
  template:
    metadata:
      labels: { app.kubernetes.io/name: nacos }
    spec:
      securityContext: { runAsUser: 10001, runAsGroup: 10001, fsGroup: 10001 }
      containers:
        - name: server
          image: nacos/nacos-server:v3.1.1
          # Nacos writes in several places under its home, which the image gives to root. So it runs from a copy.
          command:
            - bash
            - -c
            - cp -R /home/nacos "$BASE_DIR" && cd "$BASE_DIR" && exec bash bin/docker-startup.sh
          envFrom:
            - configMapRef: { name: nacos }
          env:
            - { name: BASE_DIR, value: /tmp/nacos }
            - { name: JAVA_OPT, value: -Duser.home=/tmp }
          readinessProbe:
            httpGet: { port: 8848, path: /nacos/v3/admin/core/state/readiness }
            periodSeconds: 5
            timeoutSeconds: 3
          resources:
            requests: { cpu: 100m, memory: 768Mi }
            limits: { memory: 1280Mi }
