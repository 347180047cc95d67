apiVersion: apps/v1
kind: Deployment
metadata:
  name: social-service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: social-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: social-service }
    spec:
      containers:
        - name: service
          image: tandian/social-service:local
          envFrom:
            - configMapRef: { name: platform }
            - configMapRef: { name: mysql }
            - configMapRef: { name: rocketmq }
            - configMapRef: { name: login }
          env:
            - { name: JAVA_TOOL_OPTIONS, value: -Xmx256m -XX:+UseSerialGC }
            - { name: TANDIAN_MYSQL_DATABASE, value: tandian_social }
            - { name: TANDIAN_MYSQL_USER, value: tandian_social }
            - name: TANDIAN_MYSQL_PASSWORD
              valueFrom:
                secretKeyRef: { name: tandian, key: mysql-social-password }
            - name: TANDIAN_ROCKETMQ_SECRET_KEY
              valueFrom:
                secretKeyRef: { name: tandian, key: rocketmq-secret-key, optional: true }
            - name: TANDIAN_LOGIN_WEBHOOK_URL
              valueFrom:
                secretKeyRef: { name: tandian, key: login-webhook-url, optional: true }
            - name: TANDIAN_LOGIN_WEBHOOK_TOKEN
              valueFrom:
                secretKeyRef: { name: tandian, key: login-webhook-token, optional: true }
            - name: TANDIAN_NOTICE_WEBHOOK_URL
              valueFrom:
                secretKeyRef: { name: tandian, key: notice-webhook-url, optional: true }
            - name: TANDIAN_NOTICE_WEBHOOK_TOKEN
              valueFrom:
                secretKeyRef: { name: tandian, key: notice-webhook-token, optional: true }
            - name: TANDIAN_SCREENING_WEBHOOK_URL
              valueFrom:
                secretKeyRef: { name: tandian, key: screening-webhook-url, optional: true }
            - name: TANDIAN_SCREENING_WEBHOOK_TOKEN
              valueFrom:
                secretKeyRef: { name: tandian, key: screening-webhook-token, optional: true }
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { cpu: "2", memory: 768Mi }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: social-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: social-service }
