import numpy as np


def predict(train_X, train_y, test_X):
    # Each row is [east_km, north_km]. Return the monthly rent for each test row.
    mean = np.mean(train_y)
    return [mean for row in test_X]
