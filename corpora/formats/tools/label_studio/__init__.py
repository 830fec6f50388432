"""Label Studio: its three exports, and tasks with our results as predictions."""
