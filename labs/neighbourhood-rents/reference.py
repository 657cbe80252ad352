import numpy as np

CLUSTERS = 6


def distances(rows, centres):
    """One row for each point, one column for each centre."""
    return np.linalg.norm(np.array(rows)[:, None] - centres, axis=2)


def k_means(X):
    # Starting each centre far from the others keeps two from sharing a cluster.
    centres = [X[0]]
    while len(centres) < CLUSTERS:
        centres.append(X[distances(X, centres).min(axis=1).argmax()])
    for _ in range(10):
        nearest = distances(X, centres).argmin(axis=1)
        centres = [X[nearest == k].mean(axis=0) for k in range(CLUSTERS)]
    return centres


def predict(train_X, train_y, test_X):
    X, y = np.array(train_X), np.array(train_y)
    centres = k_means(X)
    nearest = distances(X, centres).argmin(axis=1)
    rents = np.array([y[nearest == k].mean() for k in range(CLUSTERS)])
    return rents[distances(test_X, centres).argmin(axis=1)]
