import numpy as np


def with_bias(rows):
    return np.column_stack([np.ones(len(rows)), rows])


def predict(train_X, train_y, test_X):
    X, y = with_bias(train_X), np.array(train_y)
    weights = np.linalg.lstsq(X, y, rcond=None)[0]
    # Each refit is bent less, so the next screening sees the wrong rows more clearly.
    for _ in range(3):
        residuals = np.abs(y - X @ weights)
        keep = residuals <= 4 * np.median(residuals)
        weights = np.linalg.lstsq(X[keep], y[keep], rcond=None)[0]
    return with_bias(test_X) @ weights
