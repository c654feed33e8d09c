# docs/alerts.md says what to do about each.
groups:
  - name: vouched
    rules:
      - alert: VouchedDown
        expr: absent(vouched_database_up)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No Vouched API replica is being scraped.
      - alert: VouchedDatabaseUnreachable
        expr: min by (namespace) (vouched_database_up) == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: A replica cannot reach the database.
      - alert: VouchedErrors
        expr: |
          sum by (namespace) (rate(vouched_requests_total{status=~"5.."}[5m]))
            / sum by (namespace) (rate(vouched_requests_total[5m])) > 0.02
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: More than 2% of requests fail.
      - alert: VouchedResolveSlow
        expr: |
          histogram_quantile(0.95, sum by (namespace, le) (rate(vouched_request_seconds_bucket{route="/v1/resolve"}[5m]))) > 0.25
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: One resolve in twenty takes more than 250 ms.
      - alert: VouchedOverloaded
        expr: sum by (namespace, lane) (rate(vouched_requests_shed_total[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Requests are being refused because too many are waiting.
      - alert: VouchedPoolFull
        expr: avg_over_time(vouched_pool_in_use[5m]) / vouched_pool_size > 0.9
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: A replica is using nearly all its database connections.
      - alert: VouchedJobsWaiting
        expr: max by (namespace) (vouched_jobs_oldest_wait_seconds) > 900
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A background job has waited for more than 15 minutes.
      - alert: VouchedJobsFailed
        expr: max by (namespace) (vouched_jobs_failed) > 0
        labels: {severity: warning}
        annotations:
          summary: A background job has used up its attempts.
