image:
  # Build deploy/Dockerfile and push it to a registry that the cluster can read.
  repository: vouched
  # The chart's appVersion unless set. A digest wins over a tag.
  tag: ""
  digest: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

database:
  # Required. A Secret with the application's URL, which may point at PgBouncer.
  existingSecret: ""
  urlKey: url
  # The owner's URL goes to the migration job alone. Where it is absent, the job uses the application's login.
  # It is looked for in existingSecret unless ownerSecret is set.
  ownerSecret: ""
  ownerUrlKey: owner-url
  # Connections of each API pod.
  poolSize: 10

# Optional: your own language model, at an OpenAI-compatible endpoint. Each tenant turns it on for itself.
llm:
  url: ""
  model: ""
  # A Secret with its API key, which only the pods that run jobs are given.
  existingSecret: ""
  secretKey: api-key
  # For each tenant.
  dailyTokens: 1000000

# The address that people open. With an Ingress, it defaults to that host.
publicUrl: ""
# Environment variables for the API and the worker, such as VOUCHED_ALLOWED_HOSTS or OTEL_EXPORTER_OTLP_ENDPOINT.
env: {}
# A Secret whose keys are environment variables, such as VOUCHED_OIDC and VOUCHED_ENCRYPTION_KEYS.
envSecret: ""
# Set "::" where the pods' first address is IPv6.
listenAddress: 0.0.0.0

api:
  replicas: 2
  # After SIGTERM a pod keeps serving for this long, while the cluster stops sending it requests.
  drainSeconds: 5
  resources:
    requests: {cpu: "1", memory: 768Mi}
    limits: {cpu: "2", memory: 1536Mi}

worker:
  replicas: 1
  resources:
    requests: {cpu: 250m, memory: 640Mi}
    limits: {cpu: "1", memory: 1536Mi}

migration:
  enabled: true
  # An account that exists before the install, for a database login by workload identity.
  serviceAccountName: ""
  resources:
    requests: {cpu: 100m, memory: 256Mi}
    limits: {cpu: "1", memory: 512Mi}

autoscaling:
  enabled: false
  minReplicas: 2
  maxReplicas: 10
  targetCPUUtilizationPercentage: 70

podDisruptionBudget:
  enabled: true
  maxUnavailable: 1

service:
  type: ClusterIP
  port: 80
  annotations: {}

ingress:
  enabled: false
  className: ""
  host: ""
  tlsSecret: ""
  # ingress-nginx would refuse a body above 1 MB, such as a first sync. An import may need more than this.
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 32m

networkPolicy:
  enabled: true
  # Peers that may connect, such as the Ingress controller and Prometheus. Empty admits any, on the one port.
  from: []
  # Egress rules. Once there are any, only they and DNS are allowed, so name the database.
  egress: []

monitoring:
  # These two need the Prometheus Operator.
  podMonitor: false
  rules: false
  # A ConfigMap for Grafana's dashboard sidecar.
  dashboard: false
  labels: {}

serviceAccount:
  annotations: {}
  # Needed only to verify the cluster's own service account tokens through OIDC.
  automountToken: false

# An import is spooled here, and can be 8 GiB.
tmpSize: 10Gi
# Containers that run beside every pod, the migration's too, such as a database's proxy. They need Kubernetes 1.29.
sidecars: []
extraVolumes: []
extraVolumeMounts: []
podAnnotations: {}
podLabels: {}
# Set the ids to null where the cluster assigns them, as OpenShift does.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  seccompProfile: {type: RuntimeDefault}
priorityClassName: ""
nodeSelector: {}
tolerations: []
affinity: {}
# Replicas prefer other nodes and other zones.
spreadOver: [kubernetes.io/hostname, topology.kubernetes.io/zone]
