apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "vouched.name" . }}
  labels: {{- include "vouched.labels" . | nindent 4 }}
  {{- with .Values.serviceAccount.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
automountServiceAccountToken: false
