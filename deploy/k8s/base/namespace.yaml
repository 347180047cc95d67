apiVersion: v1
kind: Namespace
metadata:
  name: tandian
  labels:
    pod-security.kubernetes.io/enforce: restricted
    # Only pods are refused. This tells whoever applies a Deployment that its pods will be.
    pod-security.kubernetes.io/warn: restricted
