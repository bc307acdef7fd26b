apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: dropfour
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: dropfour
