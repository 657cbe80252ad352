import numpy as np


def predict(train_X, train_y, test_X):
    # Each row is [moisture, shade, slope], each graded from 1 to 10.
    # Return 1 (present) or 0 for each test row.
    commonest = int(np.mean(train_y) >= 0.5)
    return [commonest for row in test_X]
