import numpy as np

MIN_LEAF = 20


def impurity(y):
    return len(y) * y.mean() * (1 - y.mean())


def grow(X, y):
    """Returns a function from a row to its prediction."""
    splits = [
        (j, cut)
        for j in range(X.shape[1])
        for cut in np.unique(X[:, j])
        if MIN_LEAF <= np.sum(X[:, j] <= cut) <= len(y) - MIN_LEAF
    ]
    if not splits:
        return lambda row: y.mean() >= 0.5

    costs = [impurity(y[X[:, j] <= c]) + impurity(y[X[:, j] > c]) for j, c in splits]
    j, cut = splits[np.argmin(costs)]
    goes_left = X[:, j] <= cut
    left = grow(X[goes_left], y[goes_left])
    right = grow(X[~goes_left], y[~goes_left])
    return lambda row: left(row) if row[j] <= cut else right(row)


def predict(train_X, train_y, test_X):
    tree = grow(np.array(train_X), np.array(train_y))
    return [tree(row) for row in test_X]
