import numpy as np


def with_bias(rows):
    return np.column_stack([np.ones(len(rows)), rows])


def predict(train_X, train_y, test_X):
    # Least squares on every row, the wrong ones included.
    weights = np.linalg.lstsq(with_bias(train_X), train_y, rcond=None)[0]
    return with_bias(test_X) @ weights
