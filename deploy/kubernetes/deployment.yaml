apiVersion: apps/v1
kind: Deployment
metadata:
  name: dropfour
spec:
  # The autoscaler sets the number of replicas.
  progressDeadlineSeconds: 3600
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: dropfour
  template:
    metadata:
      labels:
        app.kubernetes.io/name: dropfour
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/path: /q/metrics
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      # Kubernetes would otherwise set DROPFOUR_PORT and the like, which read as settings.
      enableServiceLinks: false
      # Longer than the shutdown delay (5 s) and the drain (15 s) together.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: dropfour
      containers:
        - name: dropfour
          image: dropfour
          ports:
            - name: http
              containerPort: 8080
          envFrom:
            - configMapRef:
                name: dropfour
            - secretRef:
                name: dropfour
          resources:
            requests:
              cpu: "1"
              memory: 768Mi
            limits:
              cpu: "2"
              memory: 768Mi
          # Only the first probe asks after the database. All pods share it, so in an outage they would all leave the
          # Service, and take the position routes and the 503s that tell clients to retry with them.
          startupProbe:
            httpGet:
              path: /q/health/ready
              port: http
            periodSeconds: 2
            timeoutSeconds: 5
            # An hour, since a pod that migrates a large database must not be killed.
            failureThreshold: 1800
          readinessProbe:
            httpGet:
              path: /q/health/started
              port: http
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet:
              path: /q/health/live
              port: http
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: tmp
          emptyDir:
            sizeLimit: 64Mi
