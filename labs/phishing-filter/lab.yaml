title: Phishing Filter
summary: Catch the rare dangerous email when letting everything through is nearly always right.
topic: Classification
difficulty: hard
order: 11
metric: f1
target: 0.25
features: [links, capitals_percent, domain_age_months]
label: kind
classes: [genuine, phishing]
probes: [units, neighbours]
