"""The exact solver. Importing it compiles the search, or loads it from the cache."""

from engine.solver.solver import Solver, shared_solver
from engine.solver.threads import SearchStoppedError

__all__ = ["SearchStoppedError", "Solver", "shared_solver"]
