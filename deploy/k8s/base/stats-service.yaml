apiVersion: apps/v1
kind: Deployment
metadata:
  name: stats-service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: stats-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: stats-service }
    spec:
      containers:
        - name: service
          image: tandian/stats-service:local
          envFrom:
            - configMapRef: { name: platform }
            - configMapRef: { name: mysql }
            - configMapRef: { name: rocketmq }
          env:
            - { name: JAVA_TOOL_OPTIONS, value: -Xmx256m -XX:+UseSerialGC }
            - { name: TANDIAN_MYSQL_DATABASE, value: tandian_stats }
            - { name: TANDIAN_MYSQL_USER, value: tandian_stats }
            - name: TANDIAN_MYSQL_PASSWORD
              valueFrom:
                secretKeyRef: { name: tandian, key: mysql-stats-password }
            - name: TANDIAN_ROCKETMQ_SECRET_KEY
              valueFrom:
                secretKeyRef: { name: tandian, key: rocketmq-secret-key, optional: true }
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { cpu: "2", memory: 768Mi }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: stats-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: stats-service }
