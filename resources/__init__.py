"""The processing resources, with their lists, rules, models and built-in configs."""
