"""Model kinds that are trained in PyTorch and played through onnxruntime."""
