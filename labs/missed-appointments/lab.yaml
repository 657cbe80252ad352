title: Missed Appointments
summary: Give a clinic the chance that each patient won't turn up.
topic: Classification
difficulty: medium
order: 10
metric: log-loss
target: 0.47
features: [days_booked_ahead, travel_minutes, past_visits]
label: outcome
classes: [came, missed]
probes: [units, neighbours]
