import numpy as np


def predict(train_X, train_y, test_X):
    # Each row is [temperature_c, humidity_percent, wind_kmh, station_height_m].
    # Return the megalitres lost for each test row.
    mean = np.mean(train_y)
    return [mean for row in test_X]
