import numpy as np


def predict(train_X, train_y, test_X):
    # Each row is [area_m2, occupants, age_years].
    # Return the yearly kWh for each test row.
    mean = np.mean(train_y)
    return [mean for row in test_X]
