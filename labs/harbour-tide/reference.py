import numpy as np

FOLDS = 10


def powers(hours, degree):
    # Hours from 0 to 12 become -1 to 1, so that high powers stay small.
    return np.vander(hours / 6 - 1, degree + 1)


def fit_predict(hours, y, new_hours, degree):
    weights = np.linalg.lstsq(powers(hours, degree), y, rcond=None)[0]
    return powers(new_hours, degree) @ weights


def cross_validate(hours, y, degree):
    errors = []
    for fold in range(FOLDS):
        held = np.arange(len(y)) % FOLDS == fold
        guesses = fit_predict(hours[~held], y[~held], hours[held], degree)
        errors.extend((guesses - y[held]) ** 2)
    return np.mean(errors)


def predict(train_X, train_y, test_X):
    hours, y = np.ravel(train_X), np.array(train_y)
    best = min(range(1, 10), key=lambda degree: cross_validate(hours, y, degree))
    return fit_predict(hours, y, np.ravel(test_X), best)
