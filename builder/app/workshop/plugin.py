from builder.app.registry import Plugin

PLUGIN = Plugin()
