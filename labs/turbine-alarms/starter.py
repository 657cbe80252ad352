import numpy as np


def predict(train_X, train_y, test_X):
    # Each row is [wind_ms, vibration_mms, oil_c].
    # Return 1 (alarm) or 0 for each test row.
    commonest = int(np.mean(train_y) >= 0.5)
    return [commonest for row in test_X]
