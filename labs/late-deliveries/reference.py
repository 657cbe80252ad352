import numpy as np


def with_bias(rows):
    return np.column_stack([np.ones(len(rows)), rows])


def predict(train_X, train_y, test_X):
    X, y = with_bias(train_X), np.array(train_y)
    scale = np.ones(len(y))
    for _ in range(30):
        weights = np.linalg.lstsq(X * scale[:, None], y * scale, rcond=None)[0]
        # Dividing a row by the root of its error turns its squared error into an absolute one.
        scale = 1 / np.sqrt(np.maximum(np.abs(y - X @ weights), 0.01))
    return with_bias(test_X) @ weights
