apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: gateway }
  template:
    metadata:
      labels: { app.kubernetes.io/name: gateway }
    spec:
      containers:
        - name: service
          image: tandian/gateway:local
          envFrom:
            - configMapRef: { name: platform }
            - configMapRef: { name: rocketmq }
            - configMapRef: { name: gateway }
          env:
            - { name: JAVA_TOOL_OPTIONS, value: -Xmx384m -XX:+UseSerialGC }
            - name: TANDIAN_ROCKETMQ_SECRET_KEY
              valueFrom:
                secretKeyRef: { name: tandian, key: rocketmq-secret-key, optional: true }
          resources:
            requests: { cpu: 500m, memory: 640Mi }
            limits: { cpu: "2", memory: 896Mi }
          lifecycle:
            # It is not in Nacos, so it serves on until the Ingress controller has heard that it is leaving.
            preStop:
              sleep: { seconds: 10 }
---
# The only Service: the others are found through Nacos and called pod to pod.
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: { app.kubernetes.io/name: gateway }
  ports:
    - { name: http, port: 8081, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: gateway }
