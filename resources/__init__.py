"""The processing resources, with their lists, rules, models and built-in configs."""

from scopegate.pipeline.moved import keep_released_paths

keep_released_paths(
    __name__,
    {
        "onnx": "neural.onnx",
        "triggers.spans": "matching.spans",
        "events.finder": "matching.events",
        "events.labeller": "scopes.labeller",
        "triggers.entries": "gazetteers.entries",
        "triggers.gate_lists": "gazetteers.gate_lists",
        "triggers.gazetteer": "gazetteers.gazetteer",
        "triggers.matcher": "gazetteers.matcher",
        "triggers.structural": "gazetteers.structural",
        "gate_gazetteer.gazetteer": "gazetteers.gate.gazetteer",
        "gate_gazetteer.lists": "gazetteers.gate.lists",
        "gate_gazetteer.matcher": "gazetteers.gate.matcher",
        "stanza_backend.analyses": "syntax.stanza.analyses",
        "stanza_backend.backend": "syntax.stanza.backend",
        "stanza_backend.models": "syntax.stanza.models",
        "stanza_backend.segments": "syntax.stanza.segments",
    },
)
