import numpy as np


def predict(train_X, train_y, test_X):
    # Each row is [days_booked_ahead, travel_minutes, past_visits].
    # Return the probability of a missed appointment for each test row.
    share = np.mean(train_y)
    return [share for row in test_X]
