import numpy as np


def predict(train_X, train_y, test_X):
    # Each row is [links, capitals_percent, domain_age_months].
    # Return 1 (phishing) or 0 for each test row.
    commonest = int(np.mean(train_y) >= 0.5)
    return [commonest for row in test_X]
