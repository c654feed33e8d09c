import os

# Unless it is told this before its import, ONNX Runtime reports on its use to its maker.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
# Its matrices are tiny, and NumPy would start a thread for each of the node's cores, whatever the container's limit.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
