title: Harbour Tide
summary: Draw a curve through a few noisy readings, and let the data say how bendy it should be.
topic: Model selection
difficulty: hard
order: 8
metric: mse
target: 0.18
features: [hour]
label: water_level_m
probes: [overfitting, randomness]
