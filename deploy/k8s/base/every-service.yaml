# Merged into each service's Deployment.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
  labels:
    app.kubernetes.io/component: service
spec:
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  # Callers learn of a new pod through Nacos, a moment after Kubernetes does.
  minReadySeconds: 5
  template:
    metadata:
      labels:
        app.kubernetes.io/part-of: tandian
        app.kubernetes.io/component: service
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The gateway's pause, 3 s after deregistering, 15 s of draining, and the consumers' stop.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: &services
            matchLabels: { app.kubernetes.io/component: service }
          matchLabelKeys: &same-revision [app.kubernetes.io/name, pod-template-hash]
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: *services
          matchLabelKeys: *same-revision
      containers:
        - name: service
          ports:
            - { name: http, containerPort: 8081 }
            - { name: management, containerPort: 9081 }
          env:
            - name: TANDIAN_ADVERTISED_ADDRESS
              valueFrom:
                fieldRef: { fieldPath: status.podIP }
            - name: TANDIAN_INTERNAL_SECRET
              valueFrom:
                secretKeyRef: { name: tandian, key: internal-secret }
            # Optional for the trial's sake. In production the service itself refuses to start without its secrets.
            - name: TANDIAN_REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: tandian, key: redis-password, optional: true }
            - name: TANDIAN_NACOS_PASSWORD
              valueFrom:
                secretKeyRef: { name: tandian, key: nacos-password, optional: true }
          # No probe asks a server or a peer, so that an outage restarts nothing and takes no other route with it.
          startupProbe:
            httpGet: { port: management, path: /actuator/health/readiness }
            periodSeconds: 2
            timeoutSeconds: 2
            # Ten minutes, because a migration runs first.
            failureThreshold: 300
          readinessProbe:
            httpGet: { port: management, path: /actuator/health/readiness }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { port: management, path: /actuator/health/liveness }
            periodSeconds: 10
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          # Uploads, imports and the search index, which a new pod builds again.
          emptyDir: { sizeLimit: 8Gi }
