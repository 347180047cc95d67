apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: every-autoscaler
spec:
  minReplicas: 2
  # Not memory, because a JVM keeps what it has taken.
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 80 }
  behavior:
    # A new JVM spends its first minutes compiling, which must not call for yet another.
    scaleUp:
      stabilizationWindowSeconds: 180
      policies:
        - { type: Pods, value: 2, periodSeconds: 60 }
    scaleDown:
      stabilizationWindowSeconds: 600
      policies:
        - { type: Pods, value: 1, periodSeconds: 120 }
