import numpy as np


def entropy(labels):
    shares = np.unique(labels, return_counts=True)[1] / len(labels)
    return -np.sum(shares * np.log2(shares))


def information_gain(y, goes_left):
    sides = [y[goes_left], y[~goes_left]]
    return entropy(y) - sum(len(side) / len(y) * entropy(side) for side in sides)


def predict(train_X, train_y, test_X):
    X, y = np.array(train_X), np.array(train_y)
    splits = [(j, cut) for j in range(X.shape[1]) for cut in np.unique(X[:, j])[:-1]]
    gains = [information_gain(y, X[:, j] <= cut) for j, cut in splits]
    j, cut = splits[np.argmax(gains)]

    goes_left = X[:, j] <= cut
    left, right = y[goes_left].mean() >= 0.5, y[~goes_left].mean() >= 0.5
    return [left if row[j] <= cut else right for row in test_X]
