title: Orchid Survey
summary: Map where an orchid grows, from records in which many volunteers were mistaken.
topic: Trees
difficulty: hard
order: 15
metric: accuracy
target: 0.91
features: [moisture, shade, slope]
label: orchid
classes: [absent, present]
probes: [overfitting]
