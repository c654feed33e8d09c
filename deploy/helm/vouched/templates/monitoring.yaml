{{- define "vouched.monitoringLabels" -}}
{{ include "vouched.labels" . }}
{{- with .Values.monitoring.labels }}{{ toYaml . | nindent 0 }}{{ end }}
{{- end }}

{{- if .Values.monitoring.podMonitor }}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: {{ include "vouched.name" . }}
  labels: {{- include "vouched.monitoringLabels" . | nindent 4 }}
spec:
  selector:
    matchLabels: {{- include "vouched.selector" . | nindent 6 }}
  podMetricsEndpoints:
    - {port: http, path: /metrics}
{{- end }}

{{- if .Values.monitoring.rules }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "vouched.name" . }}
  labels: {{- include "vouched.monitoringLabels" . | nindent 4 }}
spec: {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}

{{- if .Values.monitoring.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "vouched.name" . }}-dashboard
  labels:
    {{- include "vouched.monitoringLabels" . | nindent 4 }}
    grafana_dashboard: "1"
data:
  vouched.json: {{ .Files.Get "files/dashboard.json" | quote }}
{{- end }}
