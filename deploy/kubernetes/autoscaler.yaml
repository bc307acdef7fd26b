apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: dropfour
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: dropfour
  minReplicas: 3
  # A replica takes up to 21 connections, and a rollout adds one replica: PostgreSQL needs max_connections of 200.
  maxReplicas: 8
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 70
