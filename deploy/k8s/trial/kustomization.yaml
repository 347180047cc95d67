# A trial with single-node servers of its own. It returns login codes, so whoever reaches it can log in as anyone.
# It has no Ingress: kubectl --namespace tandian-trial port-forward service/gateway 8081
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: tandian-trial

resources:
  - ../base
  - mysql.yaml
  - redis.yaml
  - nacos.yaml
  - rocketmq.yaml
  - seaweedfs.yaml
  - network-policy.yaml

patches:
  - path: every-server.yaml
    target: { kind: StatefulSet }
  - path: wait-for-servers.yaml
    target: { kind: Deployment }

configMapGenerator:
  - name: platform
    literals:
      - TANDIAN_PRODUCTION=false
      - TANDIAN_NACOS_ADDRESS=nacos:8848
      - TANDIAN_REDIS_HOST=redis
  - name: mysql
    literals:
      - TANDIAN_MYSQL_HOST=mysql
  - name: rocketmq
    literals:
      - TANDIAN_ROCKETMQ_ADDRESS=rocketmq-namesrv:9876
  - name: images
    literals:
      - TANDIAN_S3_ENDPOINT=http://seaweedfs:8333
      - TANDIAN_S3_BUCKET=tandian
      - TANDIAN_S3_ACCESS_KEY=tandian
  - name: gateway
    literals:
      - TANDIAN_ADMIN_PHONES=13800000000
  - name: login
    literals:
      - TANDIAN_LOGIN_RETURN_CODE=true
  # Compose mounts the same files.
  - name: mysql-init
    files: [config/create-databases.sh]
  - name: rocketmq-config
    files: [config/rocketmq.sh, config/broker.properties]
  - name: nacos
    envs: [config/nacos.env]

# These are public, as every account of a trial is.
secretGenerator:
  - name: tandian
    literals:
      - internal-secret=for-trials-only-and-known-to-everyone
      - mysql-social-password=trial-social
      - mysql-blog-password=trial-blog
      - mysql-geo-password=trial-geo
      - mysql-stats-password=trial-stats
      - s3-secret-key=trial-images
