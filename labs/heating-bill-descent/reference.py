import numpy as np

STEP_SIZE = 0.1
STEPS = 200


def predict(train_X, train_y, test_X):
    mean, deviation = np.mean(train_X, axis=0), np.std(train_X, axis=0)

    def prepare(rows):
        scaled = (np.array(rows) - mean) / deviation
        return np.column_stack([np.ones(len(rows)), scaled])

    X = prepare(train_X)
    weights = np.zeros(X.shape[1])
    for _ in range(STEPS):
        errors = X @ weights - train_y
        weights -= STEP_SIZE * 2 * X.T @ errors / len(X)
    return prepare(test_X) @ weights
