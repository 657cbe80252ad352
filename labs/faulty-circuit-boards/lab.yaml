title: Faulty Circuit Boards
summary: Find the one measurement in twenty that tells a good board from a bad one.
topic: Trees
difficulty: medium
order: 13
metric: accuracy
target: 0.99
features:
  [
    pad_1,
    pad_2,
    pad_3,
    pad_4,
    pad_5,
    pad_6,
    pad_7,
    pad_8,
    pad_9,
    pad_10,
    pad_11,
    pad_12,
    pad_13,
    pad_14,
    pad_15,
    pad_16,
    pad_17,
    pad_18,
    pad_19,
    pad_20,
  ]
label: result
classes: [works, fails]
