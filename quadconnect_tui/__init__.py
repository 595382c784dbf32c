"""What people see: the `qc` commands, Rich reports and Textual screens."""

import os

# Idle BLAS and OpenMP threads spin, which makes training many times slower on a busy machine.
# Both libraries read these once, as they load.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
