title: Heating Bill Descent
summary: Fit a model one small step at a time, without crawling or blowing up.
topic: Regression
difficulty: medium
order: 4
metric: mse
target: 31000
features: [area_m2, occupants, age_years]
label: heating_kwh
probes: [units, neighbours, intercept]
