# An overlay supplies the ConfigMaps, and the Secret named tandian. See docs/deploy.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - namespace.yaml
  - gateway.yaml
  - social-service.yaml
  - blog-service.yaml
  - feed-service.yaml
  - geo-service.yaml
  - stats-service.yaml
  - network-policies.yaml

patches:
  - path: every-service.yaml
    target: { kind: Deployment }
