apiVersion: v1
kind: Service
metadata:
  name: rocketmq-namesrv
spec:
  selector: { app.kubernetes.io/name: rocketmq-namesrv }
  ports:
    - { name: namesrv, port: 9876 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: rocketmq-namesrv
spec:
  serviceName: rocketmq-namesrv
  selector:
    matchLabels: { app.kubernetes.io/name: rocketmq-namesrv }
  template:
    metadata:
      labels: { app.kubernetes.io/name: rocketmq-namesrv }
    spec:
      securityContext: { runAsUser: 3000, runAsGroup: 3000, fsGroup: 3000 }
      containers:
        - name: server
          image: apache/rocketmq:5.5.0
          command: [bash, /config/rocketmq.sh, namesrv]
          readinessProbe:
            tcpSocket: { port: 9876 }
            periodSeconds: 5
          resources:
            requests: { cpu: 50m, memory: 256Mi }
            limits: { memory: 512Mi }
          volumeMounts:
            - { name: config, mountPath: /config }
      volumes:
        - name: config
          configMap: { name: rocketmq-config }
---
# Not headless: the broker must be able to resolve this name before it is ready.
apiVersion: v1
kind: Service
metadata:
  name: rocketmq-broker
spec:
  selector: { app.kubernetes.io/name: rocketmq-broker }
  ports:
    - { name: broker, port: 10911 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: rocketmq-broker
spec:
  serviceName: rocketmq-broker
  selector:
    matchLabels: { app.kubernetes.io/name: rocketmq-broker }
  template:
    metadata:
      labels: { app.kubernetes.io/name: rocketmq-broker }
    spec:
      securityContext: { runAsUser: 3000, runAsGroup: 3000, fsGroup: 3000 }
      containers:
        - name: server
          image: apache/rocketmq:5.5.0
          command: [bash, /config/rocketmq.sh, broker]
          readinessProbe:
            tcpSocket: { port: 10911 }
            periodSeconds: 5
          resources:
            requests: { cpu: 100m, memory: 768Mi }
            limits: { memory: 1536Mi }
          volumeMounts:
            - { name: config, mountPath: /config }
            - { name: data, mountPath: /data }
      volumes:
        - name: config
          configMap: { name: rocketmq-config }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 5Gi }
