title: Robust Sensor Calibration
summary: Calibrate two sensors against a logbook in which a few entries are wrong.
topic: Regression
difficulty: medium
order: 1
metric: mse
target: 8
gold: 1
naiveReachesTarget: true
features: [sensor_1, sensor_2]
label: temperature
probes: [intercept, outlier]
