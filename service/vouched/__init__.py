import os

# Unless it is told this before its import, ONNX Runtime reports on its use to its maker.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
