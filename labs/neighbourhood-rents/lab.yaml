title: Neighbourhood Rents
summary: Price a room from its place on a map that has no district names.
topic: Clustering
difficulty: hard
order: 17
metric: r2
target: 0.9
features: [east_km, north_km]
label: monthly_rent
probes: [randomness, neighbours]
