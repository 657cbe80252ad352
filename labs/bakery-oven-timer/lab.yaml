title: Bakery Oven Timer
summary: Work out how long a batch of bread needs when it strays from the recipe.
topic: Regression
difficulty: easy
order: 2
metric: mse
target: 1.5
features: [extra_dough, extra_heat, extra_water]
label: minutes
probes: [intercept]
