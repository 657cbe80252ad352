title: Reservoir Weather Log
summary: Estimate evaporation from an old weather station's log, just as it was exported.
topic: Preprocessing
difficulty: easy
order: 5
metric: mse
target: 3.8
features: [temperature_c, humidity_percent, wind_kmh, station_height_m]
label: megalitres_lost
probes: [neighbours, intercept]
