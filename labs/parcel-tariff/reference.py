import numpy as np

MAX_DEPTH = 4


def spread(y):
    return len(y) * np.var(y)


def grow(X, y, depth):
    """Returns a function from a row to its prediction."""
    splits = [(j, cut) for j in range(X.shape[1]) for cut in np.unique(X[:, j])[:-1]]
    if depth == MAX_DEPTH or not splits:
        return lambda row: y.mean()

    costs = [spread(y[X[:, j] <= cut]) + spread(y[X[:, j] > cut]) for j, cut in splits]
    j, cut = splits[np.argmin(costs)]
    goes_left = X[:, j] <= cut
    left = grow(X[goes_left], y[goes_left], depth + 1)
    right = grow(X[~goes_left], y[~goes_left], depth + 1)
    return lambda row: left(row) if row[j] <= cut else right(row)


def predict(train_X, train_y, test_X):
    tree = grow(np.array(train_X), np.array(train_y), 0)
    return [tree(row) for row in test_X]
