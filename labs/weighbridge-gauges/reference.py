import numpy as np

PENALTY = 1.0


def predict(train_X, train_y, test_X):
    # Centring takes care of the intercept, which must not be penalised.
    x_mean, y_mean = np.mean(train_X, axis=0), np.mean(train_y)
    X, y = train_X - x_mean, train_y - y_mean
    weights = np.linalg.solve(X.T @ X + PENALTY * np.eye(X.shape[1]), X.T @ y)
    return (test_X - x_mean) @ weights + y_mean
