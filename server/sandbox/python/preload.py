"""Loads, once, what every child would otherwise load for itself, and lists the files that children may read."""

from __future__ import annotations

import ctypes.util
import glob
import importlib
import importlib.util
import os
import site
import sys

import numpy as np

MODULES = {
    "scipy": "scipy scipy.linalg scipy.optimize scipy.stats scipy.spatial scipy.special scipy.interpolate",
    "pandas": "pandas",
    "scikit-learn": "sklearn sklearn.cluster sklearn.compose sklearn.decomposition sklearn.ensemble sklearn.impute "
    "sklearn.linear_model sklearn.metrics sklearn.model_selection sklearn.naive_bayes sklearn.neighbors "
    "sklearn.neural_network sklearn.pipeline sklearn.preprocessing sklearn.svm sklearn.tree",
}
TOP_MODULE = {package: modules.split()[0] for package, modules in MODULES.items()}
COMMON = "bisect collections heapq itertools math statistics numpy.linalg numpy.random numpy.polynomial numpy.ma"


def installed_packages() -> list[str]:
    return [package for package, module in TOP_MODULE.items() if importlib.util.find_spec(module)]


def load(packages: list[str]) -> None:
    # The real one starts a process.
    ctypes.util.find_library = lambda name: "libc.so.6" if name in ("c", "libc") else None
    needed = {*packages, "scipy"} if "scikit-learn" in packages else set(packages)
    # Packages import one another when they can, which would hand the lab one that it didn't ask for.
    hidden = [TOP_MODULE[package] for package in MODULES if package not in needed] + ["matplotlib", "pyarrow"]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    for name in " ".join([COMMON, *(modules for package, modules in MODULES.items() if package in needed)]).split():
        importlib.import_module(name)
    for name in hidden:
        del sys.modules[name]
    # OpenBLAS reserves its buffer at the first large product, and exits if the memory limit then refuses it.
    square = np.ones((160, 160))
    square @ square
    if "scipy" in needed:
        sys.modules["scipy.linalg"].blas.dgemm(1.0, square, square)
    if "scikit-learn" in needed:
        # Its first use looks through /proc for the thread pools of loaded libraries.
        sys.modules["sklearn.cluster"].KMeans(1, n_init=1).fit(square[:4, :2])


def close_import_path() -> tuple[list[str], list[str]]:
    """Leaves only the standard library on sys.path. Returns the folders to list and the paths to read."""
    stdlib = os.path.dirname(os.__file__)
    package_folders = {*site.getsitepackages(), *sys.path[1:]} - {stdlib}
    sys.path[:] = [path for path in sys.path if path == stdlib or path.endswith("lib-dynload")]
    package_folders -= set(sys.path)

    readable = [entry.path for entry in os.scandir(stdlib) if not entry.name.endswith("-packages")]
    readable += [path for path in sys.path if path != stdlib]
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        path = file and (os.path.dirname(file) if file.endswith("__init__.py") else file)
        if "." not in name and path and os.path.dirname(path) in package_folders:
            # Wheels keep their shared libraries in a folder beside the package.
            readable += [path, f"{path}.libs".replace("sklearn.libs", "scikit_learn.libs")]
    return [stdlib], readable + shared_libraries(stdlib)


def shared_libraries(stdlib: str) -> list[str]:
    """One by one, because their folders may hold anything, this product and its data included."""
    with open("/proc/self/maps") as maps:
        libc = next(
            line.split(maxsplit=5)[5] for line in maps if "/libc." in line or "/libc-" in line or "musl" in line
        )
    system = os.path.dirname(libc)
    folders = {system, system.removeprefix("/usr"), os.path.dirname(stdlib)}
    libraries = [path for folder in folders for path in glob.glob(os.path.join(glob.escape(folder), "lib*.so*"))]
    return ["/etc/ld.so.cache", *filter(os.path.isfile, libraries)]
