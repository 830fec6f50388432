"""ONNX sessions, and the frozen encoder."""
