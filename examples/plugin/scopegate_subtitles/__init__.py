"""An example scopegate plugin: a format, a resource and a config for subtitles."""
