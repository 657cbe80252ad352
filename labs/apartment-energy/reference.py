import numpy as np


def predict(train_X, train_y, test_X):
    # The scaler is part of the model: learn it once, from the training rows.
    mean, deviation = np.mean(train_X, axis=0), np.std(train_X, axis=0)

    def prepare(rows):
        scaled = (np.array(rows) - mean) / deviation
        return np.column_stack([np.ones(len(rows)), scaled])

    weights = np.linalg.lstsq(prepare(train_X), train_y, rcond=None)[0]
    return prepare(test_X) @ weights
