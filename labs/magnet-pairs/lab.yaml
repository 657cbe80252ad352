title: Magnet Pairs
summary: Predict whether two magnets snap together, when neither one alone tells you anything.
topic: Classification
difficulty: easy
order: 12
metric: accuracy
target: 0.93
features: [left_field_mt, right_field_mt]
label: result
classes: [repel, attract]
