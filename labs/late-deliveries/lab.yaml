title: Late Deliveries
summary: Quote a delivery time when most orders are prompt and some are very late.
topic: Regression
difficulty: medium
order: 6
metric: mae
target: 10.4
features: [distance_km, dishes]
label: minutes
probes: [outlier, intercept]
