title: Turbine Alarms
summary: Grow a tree on a wind farm's whole log before the CPU limit runs out.
topic: Trees
difficulty: hard
order: 16
metric: accuracy
target: 0.95
limits:
  python: { cpuMs: 1000 }
  javascript: { cpuMs: 1000 }
features: [wind_ms, vibration_mms, oil_c]
label: state
classes: [normal, alarm]
