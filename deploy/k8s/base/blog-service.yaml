apiVersion: apps/v1
kind: Deployment
metadata:
  name: blog-service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: blog-service }
  template:
    metadata:
      labels: { app.kubernetes.io/name: blog-service }
    spec:
      containers:
        - name: service
          image: tandian/blog-service:local
          envFrom:
            - configMapRef: { name: platform }
            - configMapRef: { name: mysql }
            - configMapRef: { name: rocketmq }
            - configMapRef: { name: images }
          env:
            - { name: JAVA_TOOL_OPTIONS, value: -Xmx384m -XX:+UseSerialGC }
            - { name: TANDIAN_MYSQL_DATABASE, value: tandian_blog }
            - { name: TANDIAN_MYSQL_USER, value: tandian_blog }
            - name: TANDIAN_MYSQL_PASSWORD
              valueFrom:
                secretKeyRef: { name: tandian, key: mysql-blog-password }
            - name: TANDIAN_ROCKETMQ_SECRET_KEY
              valueFrom:
                secretKeyRef: { name: tandian, key: rocketmq-secret-key, optional: true }
            - name: TANDIAN_S3_SECRET_KEY
              valueFrom:
                secretKeyRef: { name: tandian, key: s3-secret-key, optional: true }
            - name: TANDIAN_SCREENING_WEBHOOK_URL
              valueFrom:
                secretKeyRef: { name: tandian, key: screening-webhook-url, optional: true }
            - name: TANDIAN_SCREENING_WEBHOOK_TOKEN
              valueFrom:
                secretKeyRef: { name: tandian, key: screening-webhook-token, optional: true }
          resources:
            requests: { cpu: 500m, memory: 640Mi }
            # Two photos are decoded at once, each by a child process that may take up to 1 GB.
            limits: { cpu: "2", memory: 3Gi }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: blog-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: blog-service }
