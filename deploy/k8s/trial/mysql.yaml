apiVersion: v1
kind: Service
metadata:
  name: mysql
spec:
  selector: { app.kubernetes.io/name: mysql }
  ports:
    - { name: mysql, port: 3306 }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: mysql
spec:
  serviceName: mysql
  selector:
    matchLabels: { app.kubernetes.io/name: mysql }
  template:
    metadata:
      labels: { app.kubernetes.io/name: mysql }
    spec:
      securityContext: { runAsUser: 999, runAsGroup: 999, fsGroup: 999 }
      containers:
        - name: server
          image: mysql:8.4
          # A new volume may hold lost+found, and MySQL wants an empty folder.
          args: [--datadir=/var/lib/mysql/data, --skip-log-bin, --performance-schema=OFF]
          env:
            - { name: MYSQL_RANDOM_ROOT_PASSWORD, value: "yes" }
            - name: SOCIAL_PASSWORD
              valueFrom:
                secretKeyRef: { name: tandian, key: mysql-social-password }
            - name: BLOG_PASSWORD
              valueFrom:
                secretKeyRef: { name: tandian, key: mysql-blog-password }
            - name: GEO_PASSWORD
              valueFrom:
                secretKeyRef: { name: tandian, key: mysql-geo-password }
            - name: STATS_PASSWORD
              valueFrom:
                secretKeyRef: { name: tandian, key: mysql-stats-password }
          # The server that creates the databases has no port.
          readinessProbe:
            tcpSocket: { port: 3306 }
            periodSeconds: 5
          resources:
            requests: { cpu: 100m, memory: 512Mi }
            limits: { memory: 1Gi }
          volumeMounts:
            - { name: data, mountPath: /var/lib/mysql }
            - { name: init, mountPath: /docker-entrypoint-initdb.d }
      volumes:
        - name: init
          configMap: { name: mysql-init }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 5Gi }
