import numpy as np


def predict(train_X, train_y, test_X):
    # Each row is [sensor_1, sensor_2]. Return one temperature for each test row.
    mean = np.mean(train_y)
    return [mean for row in test_X]
