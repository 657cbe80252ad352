import numpy as np


def expand(rows):
    left, right = np.transpose(rows)
    return np.column_stack([np.ones(len(rows)), left, right, left * right])


def predict(train_X, train_y, test_X):
    weights = np.linalg.lstsq(expand(train_X), train_y, rcond=None)[0]
    return expand(test_X) @ weights >= 0.5
