title: Weighbridge Gauges
summary: Weigh lorries with six gauges that all say nearly the same thing.
topic: Regression
difficulty: medium
order: 7
metric: mse
target: 1.5
features: [gauge_1, gauge_2, gauge_3, gauge_4, gauge_5, gauge_6]
label: tonnes
probes: [intercept]
