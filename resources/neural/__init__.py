"""ONNX sessions and model folders."""
