"""What each of the user's actions does to the gold, and going back on one."""
