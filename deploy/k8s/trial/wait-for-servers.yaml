# Merged into each service's Deployment. A Service accepts connections only once its server is ready.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  template:
    spec:
      initContainers:
        - name: wait-for-servers
          # The services' base image, so that it costs no download.
          image: eclipse-temurin:25-jre-noble
          command:
            - bash
            - -c
            - |
              for server in mysql/3306 redis/6379 nacos/9848 rocketmq-broker/10911 seaweedfs/8333; do
                echo "Waiting for $server"
                until timeout 2 bash -c ": </dev/tcp/$server" 2>/dev/null; do sleep 2; done
              done
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
