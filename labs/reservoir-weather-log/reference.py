import numpy as np

NO_READING = -999


def mark_gaps(rows):
    rows = np.array(rows)
    return np.where(rows == NO_READING, np.nan, rows)


def predict(train_X, train_y, test_X):
    known = mark_gaps(train_X)
    means = np.nanmean(known, axis=0)
    varies = np.nanmax(known, axis=0) > np.nanmin(known, axis=0)

    def prepare(rows):
        rows = mark_gaps(rows)
        filled = np.where(np.isnan(rows), means, rows)
        return np.column_stack([np.ones(len(rows)), filled[:, varies]])

    weights = np.linalg.lstsq(prepare(train_X), train_y, rcond=None)[0]
    return prepare(test_X) @ weights
