# For managed servers. Replace each example.com name, and create the Secret first: see docs/deploy.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: tandian

resources:
  - ../base
  - autoscalers.yaml
  - ingress.yaml

patches:
  - path: every-autoscaler.yaml
    target: { kind: HorizontalPodAutoscaler }

images:
  - { name: tandian/gateway, newName: registry.example.com/tandian/gateway, newTag: 0.1.0 }
  - { name: tandian/social-service, newName: registry.example.com/tandian/social-service, newTag: 0.1.0 }
  - { name: tandian/blog-service, newName: registry.example.com/tandian/blog-service, newTag: 0.1.0 }
  - { name: tandian/feed-service, newName: registry.example.com/tandian/feed-service, newTag: 0.1.0 }
  - { name: tandian/geo-service, newName: registry.example.com/tandian/geo-service, newTag: 0.1.0 }
  - { name: tandian/stats-service, newName: registry.example.com/tandian/stats-service, newTag: 0.1.0 }

configMapGenerator:
  - name: platform
    literals:
      - TANDIAN_PRODUCTION=true
      - TANDIAN_LOG_FORMAT=json
      - TANDIAN_NACOS_ADDRESS=nacos.example.com:8848
      - TANDIAN_NACOS_USER=tandian
      # For a cluster, set TANDIAN_REDIS_CLUSTER_NODES instead.
      - TANDIAN_REDIS_HOST=redis.example.com
      - TANDIAN_REDIS_TLS=true
  - name: mysql
    literals:
      - TANDIAN_MYSQL_HOST=mysql.example.com
      - TANDIAN_MYSQL_SSL_MODE=REQUIRED
  - name: rocketmq
    literals:
      - TANDIAN_ROCKETMQ_ADDRESS=rocketmq.example.com:9876
      - TANDIAN_ROCKETMQ_ACCESS_KEY=tandian
  - name: images
    literals:
      - TANDIAN_S3_ENDPOINT=https://s3.example.com
      - TANDIAN_S3_REGION=us-east-1
      - TANDIAN_S3_BUCKET=tandian
      - TANDIAN_S3_ACCESS_KEY=tandian
  - name: gateway
    literals:
      # The range that the Ingress controller's pods have their addresses in.
      - TANDIAN_TRUSTED_PROXIES=10.0.0.0/8
      - TANDIAN_ADMIN_PHONES=
      # The origins of web clients that are served from elsewhere.
      - TANDIAN_CORS_ORIGINS=
  - name: login
    literals:
      - TANDIAN_LOGIN_RETURN_CODE=false
      - TANDIAN_ACCOUNT_DELETION_GRACE=7d
