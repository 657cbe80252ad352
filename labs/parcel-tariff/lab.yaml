title: Parcel Tariff
summary: Recover a courier's price list from a pile of invoices.
topic: Trees
difficulty: hard
order: 14
metric: mse
target: 3
features: [weight_kg, longest_side_cm]
label: price
probes: [overfitting]
