import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def fit_logistic(X, y):
    weights = np.zeros(X.shape[1])
    for _ in range(100):
        gradient = X.T @ (sigmoid(X @ weights) - y) / len(y)
        weights -= 2 * gradient
    return weights


def predict(train_X, train_y, test_X):
    mean, deviation = np.mean(train_X, axis=0), np.std(train_X, axis=0)

    def prepare(rows):
        scaled = (np.array(rows) - mean) / deviation
        return np.column_stack([np.ones(len(rows)), scaled])

    weights = fit_logistic(prepare(train_X), train_y)
    return sigmoid(prepare(test_X) @ weights)
