title: Ripe Melons
summary: Tell whether a melon is ripe by finding the melons most like it.
topic: Classification
difficulty: medium
order: 9
metric: accuracy
target: 0.85
features: [knock_khz, yellow_share, weight_g]
label: ripeness
classes: [not ripe, ripe]
probes: [units, neighbours]
