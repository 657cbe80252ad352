import numpy as np


def predict(train_X, train_y, test_X):
    # Each row is [extra_dough, extra_heat, extra_water].
    # Return the minutes for each test row.
    mean = np.mean(train_y)
    return [mean for row in test_X]
