title: Apartment Energy
summary: Learn from a block of small flats, then forecast for a block of larger ones.
topic: Preprocessing
difficulty: easy
order: 3
metric: mse
target: 36000
features: [area_m2, occupants, age_years]
label: kwh_per_year
probes: [neighbours, intercept]
