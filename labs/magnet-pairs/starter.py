import numpy as np


def predict(train_X, train_y, test_X):
    # Each row is [left_field_mt, right_field_mt].
    # Return 1 (attract) or 0 (repel) for each test row.
    commonest = int(np.mean(train_y) >= 0.5)
    return [commonest for row in test_X]
