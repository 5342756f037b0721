"""Times scikit-learn on the job in a folder, and writes the times and the coefficient paths back there."""

import json
import os
import statistics
import sys
import time
import warnings

import numpy as np
from sklearn.linear_model import LassoCV, lars_path, lasso_path
from sklearn.model_selection import PredefinedSplit

warnings.simplefilter("ignore")
os.chdir(sys.argv[1])
with open("job.json") as file:
    job = json.load(file)
x = np.fromfile("x.bin").reshape((job["n"], job["p"]), order="F")
y = np.fromfile("y.bin")
lambdas = np.array(job["lambdas"]["lasso"])


def median_ms(run):
    times = []
    while sum(times) < (job["milliseconds"] if len(times) >= 3 else 1500) and len(times) < 500:
        start = time.perf_counter()
        run()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def standardised():
    centred = x - x.mean(axis=0)
    scales = np.sqrt(np.einsum("ij,ij->j", centred, centred) / len(x))
    centred /= scales
    return centred, y - y.mean(), scales


def lars(z, response, scales):
    knots, _, path = lars_path(z, response, Gram="auto", method="lasso", alpha_min=lambdas[-1], max_iter=100_000)
    return knots, path, scales


def descent():
    z, response, scales = standardised()
    return lasso_path(z, response, alphas=lambdas)[1].T / scales


prepared = standardised()
knots, path, scales = lars(*prepared)
(np.array([np.interp(-lambdas, -knots, row) for row in path]).T / scales).tofile("lars_path-lasso.bin")
descent().tofile("lasso_path-lasso.bin")
folds = PredefinedSplit(job["folds"])
times = {
    "lasso path": {
        "lars_path": median_ms(lambda: lars(*standardised())),
        "lars_path, data prepared": median_ms(lambda: lars(*prepared)),
        "lasso_path": median_ms(descent),
    },
    "lasso cv": {"LassoCV": median_ms(lambda: LassoCV(alphas=lambdas, cv=folds).fit(*standardised()[:2]))},
}
with open("sklearn.json", "w") as file:
    json.dump(times, file)
