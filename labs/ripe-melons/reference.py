import numpy as np

NEIGHBOURS = 5


def predict(train_X, train_y, test_X):
    mean, deviation = np.mean(train_X, axis=0), np.std(train_X, axis=0)
    X, y = (train_X - mean) / deviation, np.array(train_y)

    def vote(row):
        distances = ((X - row) ** 2).sum(axis=1)
        nearest = np.argsort(distances)[:NEIGHBOURS]
        return y[nearest].mean() > 0.5

    return [vote(row) for row in (test_X - mean) / deviation]
