import numpy as np

BUCKETS = 32
LEAVES = 16


def impurity(count, alarms):
    return alarms * (count - alarms) / np.maximum(count, 1)


def make_leaf(X, y):
    """Searches for the leaf's best split once, and keeps it."""
    leaf = {"X": X, "y": y, "label": y.mean() >= 0.5, "gain": 0}
    for j in range(X.shape[1]):
        # Running totals give the left side of every cut at once.
        count = np.bincount(X[:, j], minlength=BUCKETS).cumsum()
        alarms = np.bincount(X[:, j], weights=y, minlength=BUCKETS).cumsum()
        after = impurity(count, alarms) + impurity(len(y) - count, y.sum() - alarms)
        gains = impurity(len(y), y.sum()) - after
        if gains.max() > leaf["gain"]:
            leaf.update(gain=gains.max(), j=j, cut=gains.argmax())
    return leaf


def classify(node, row):
    while "children" in node:
        node = node["children"][int(row[node["j"]] > node["cut"])]
    return node["label"]


def predict(train_X, train_y, test_X):
    low, span = np.min(train_X, axis=0), np.ptp(train_X, axis=0)

    def bucket(rows):
        return np.clip((rows - low) / span * BUCKETS, 0, BUCKETS - 1).astype(int)

    root = make_leaf(bucket(train_X), np.array(train_y))
    leaves = [root]
    while len(leaves) < LEAVES and leaves[-1]["gain"] > 0:
        node = leaves.pop()
        X, y = node["X"], node["y"]
        left = X[:, node["j"]] <= node["cut"]
        node["children"] = [make_leaf(X[side], y[side]) for side in (left, ~left)]
        leaves = sorted(leaves + node["children"], key=lambda leaf: leaf["gain"])
    return [classify(root, row) for row in bucket(test_X)]
