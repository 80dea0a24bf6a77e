# Prometheus alert rules. Add this file to rule_files, and tune the thresholds to your service.
groups:
  - name: stallguard
    rules:
      - alert: StallguardNotReady
        expr: stallguard_ready == 0
        for: 1m
        labels: { severity: page }
        annotations: { summary: "No worker of {{ $labels.instance }} can take a request" }
      - alert: StallguardRouteTimesOut
        expr: >
          sum by (job, method, route) (rate(stallguard_route_timeouts_total[5m]))
          / (sum by (job, method, route) (rate(stallguard_route_requests_total[5m])) > 0) > 0.05
        for: 5m
        labels: { severity: page }
        annotations: { summary: "Over 5% of {{ $labels.method }} {{ $labels.route }} times out" }
      - alert: StallguardRouteRefused
        expr: sum by (job) (stallguard_breakers_open{step="route"}) > 0
        for: 2m
        labels: { severity: page }
        annotations: { summary: "A breaker is refusing a whole route" }
      - alert: StallguardRouteHangs
        # A route's series begins with its first request, which may be the one that hung.
        expr: >
          sum by (job, method, route) (
            increase(stallguard_route_stops_total[10m]) > 0
            or (stallguard_route_stops_total > 0 unless stallguard_route_stops_total offset 10m)
          )
        labels: { severity: ticket }
        annotations: { summary: "{{ $labels.method }} {{ $labels.route }} hung and was stopped" }
      - alert: StallguardRouteBlocks
        expr: sum by (job, instance, method, route) (rate(stallguard_route_stall_seconds_sum[5m])) > 0.1
        for: 10m
        labels: { severity: ticket }
        annotations: { summary: "{{ $labels.method }} {{ $labels.route }} blocks for over a tenth of a worker's time" }
