"""Numba, set up once for every kernel. Importing this is slow, so reports never do."""

import hashlib
import inspect
import pickle
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.compiler_lock import global_compiler_lock
from numba.extending import register_jitable
from platformdirs import user_cache_path

from engine import bitboard, scores

Function = TypeVar("Function", bound=Callable[..., Any])

ENGINE = Path(__file__).parent
# Numba raises RuntimeError when it finds no folder that it can write to.
CACHE_FAULTS = (OSError, EOFError, pickle.UnpicklingError, RuntimeError)


def kernel(signature: object) -> Callable[[Function], Function]:
    """Compile a function as it is defined, or load it from the cache. It runs without the GIL.

    The signature, such as `"int64(int64, int64[:])"`, is required because a cached recursive
    function crashes without one.
    """

    def compile_now(function: Function) -> Function:
        options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
        folder = cache_folder(Path(inspect.getfile(function)).parent)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # Numba's setting is global, so no other thread may change it meanwhile.
            with global_compiler_lock:
                numba.config.CACHE_DIR = str(folder)
                compiled = numba.njit(signature, cache=True, **options)(function)
        except CACHE_FAULTS:
            # A damaged cache or a full disk costs only time.
            shutil.rmtree(folder, ignore_errors=True)
            compiled = numba.njit(signature, **options)(function)
        return cast(Function, compiled)

    return compile_now


def inlined(function: Function) -> Function:
    """Let kernels call a plain function, at no cost."""
    register_jitable(forceinline=True, error_model="numpy", no_cfunc_wrapper=True)(function)
    return function


def cache_folder(package: Path) -> Path:
    """Named after the sources, since numba misses an edit to a function in another file."""
    digest = hashlib.sha256()
    for source in sorted({*ENGINE.glob("*.py"), *package.glob("*.py")}):
        digest.update(source.read_bytes())
    return user_cache_path("quadconnect", appauthor=False) / "kernels" / digest.hexdigest()[:16]


for _, bit_function in inspect.getmembers(bitboard, inspect.isfunction):
    inlined(bit_function)
inlined(scores.win_score)
