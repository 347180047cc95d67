# Merged into each server's StatefulSet.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: every-server
spec:
  template:
    metadata:
      labels:
        app.kubernetes.io/part-of: tandian
        app.kubernetes.io/component: server
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: server
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
