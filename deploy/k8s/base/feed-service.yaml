apiVersion: apps/v1
kind: Deployment
metadata:
  name: feed-service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: feed-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: feed-service }
    spec:
      containers:
        - name: service
          image: tandian/feed-service:local
          envFrom:
            - configMapRef: { name: platform }
            - configMapRef: { name: rocketmq }
          env:
            - { name: JAVA_TOOL_OPTIONS, value: -Xmx256m -XX:+UseSerialGC }
            - name: TANDIAN_ROCKETMQ_SECRET_KEY
              valueFrom:
                secretKeyRef: { name: tandian, key: rocketmq-secret-key, optional: true }
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { cpu: "2", memory: 768Mi }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: feed-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: feed-service }
