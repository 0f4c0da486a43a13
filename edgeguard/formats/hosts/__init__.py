"""One reader per host. Each tells a `Recorder` what the entries of a log say."""
