"""What GATE users bring and expect: its tokens, sentences, set operations and saved applications."""
