import numpy as np


def predict(train_X, train_y, test_X):
    # Each row holds 20 solder levels, from 0 to 9.
    # Return 1 (fails) or 0 for each test row.
    commonest = int(np.mean(train_y) >= 0.5)
    return [commonest for row in test_X]
