"""The built-in configs: NAME.xml for each name registered under `scopegate.configs`."""
