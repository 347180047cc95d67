# The S3 store for images.
apiVersion: v1
kind: Service
metadata:
  name: seaweedfs
spec:
  selector: { app.kubernetes.io/name: seaweedfs }
  ports:
    - { name: s3, port: 8333 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: seaweedfs
spec:
  serviceName: seaweedfs
  selector:
    matchLabels: { app.kubernetes.io/name: seaweedfs }
  template:
    metadata:
      labels: { app.kubernetes.io/name: seaweedfs }
    spec:
      securityContext: { runAsUser: 1000, runAsGroup: 1000, fsGroup: 1000 }
      containers:
        - name: server
          image: chrislusf/seaweedfs:4.18
          # Only the S3 port asks for a key, so the others stay on loopback.
          args: [server, -s3, -ip=127.0.0.1, -s3.ip.bind=0.0.0.0, -s3.port.iceberg=0, -master.volumeSizeLimitMB=128]
          env:
            - name: AWS_ACCESS_KEY_ID
              valueFrom:
                configMapKeyRef: { name: images, key: TANDIAN_S3_ACCESS_KEY }
            - name: AWS_SECRET_ACCESS_KEY
              valueFrom:
                secretKeyRef: { name: tandian, key: s3-secret-key }
          # Creates the bucket, unless it is there.
          startupProbe:
            exec:
              command:
                - sh
                - -c
                - |
                  s3() { curl -fsS --aws-sigv4 aws:amz:us-east-1:s3 --user "$AWS_ACCESS_KEY_ID:$AWS_SECRET_ACCESS_KEY" "$@"; }
                  s3 --head http://127.0.0.1:8333/tandian || s3 --request PUT http://127.0.0.1:8333/tandian
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 60
          readinessProbe:
            tcpSocket: { port: 8333 }
            periodSeconds: 5
          resources:
            requests: { cpu: 50m, memory: 256Mi }
            limits: { memory: 768Mi }
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 5Gi }
