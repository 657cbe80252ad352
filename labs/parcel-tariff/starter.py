import numpy as np


def predict(train_X, train_y, test_X):
    # Each row is [weight_kg, longest_side_cm]. Return the price for each test row.
    mean = np.mean(train_y)
    return [mean for row in test_X]
