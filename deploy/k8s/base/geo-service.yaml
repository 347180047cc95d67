apiVersion: apps/v1
kind: Deployment
metadata:
  name: geo-service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: geo-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: geo-service }
    spec:
      containers:
        - name: service
          image: tandian/geo-service:local
          envFrom:
            - configMapRef: { name: platform }
            - configMapRef: { name: mysql }
            - configMapRef: { name: rocketmq }
          env:
            - { name: JAVA_TOOL_OPTIONS, value: -Xmx384m -XX:+UseSerialGC }
            - { name: TANDIAN_MYSQL_DATABASE, value: tandian_geo }
            - { name: TANDIAN_MYSQL_USER, value: tandian_geo }
            - name: TANDIAN_MYSQL_PASSWORD
              valueFrom:
                secretKeyRef: { name: tandian, key: mysql-geo-password }
            - name: TANDIAN_ROCKETMQ_SECRET_KEY
              valueFrom:
                secretKeyRef: { name: tandian, key: rocketmq-secret-key, optional: true }
          resources:
            requests: { cpu: 250m, memory: 640Mi }
            limits: { cpu: "2", memory: 896Mi }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: geo-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: geo-service }
