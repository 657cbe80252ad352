import numpy as np


def with_bias(rows):
    return np.column_stack([np.ones(len(rows)), rows])


def predict(train_X, train_y, test_X):
    X = with_bias(train_X)
    # The normal equations: one weight for each feature, and one for the ones.
    weights = np.linalg.solve(X.T @ X, X.T @ train_y)
    return with_bias(test_X) @ weights
