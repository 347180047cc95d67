# Each takes the rest from every-autoscaler.yaml. A consumer has no use for more replicas than its topics have queues.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gateway
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: gateway }
  maxReplicas: 8
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: social-service
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: social-service }
  maxReplicas: 4
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: blog-service
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: blog-service }
  maxReplicas: 8
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: feed-service
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: feed-service }
  maxReplicas: 8
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: geo-service
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: geo-service }
  maxReplicas: 4
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: stats-service
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: stats-service }
  maxReplicas: 4
