"""Word lists as annotations: trigger lists and GATE's gazetteers."""
