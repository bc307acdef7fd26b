apiVersion: v1
kind: Service
metadata:
  name: dropfour
spec:
  selector:
    app.kubernetes.io/name: dropfour
  ports:
    - name: http
      port: 80
      targetPort: http
