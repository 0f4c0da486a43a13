"""Write docs/rules.md from the rules: `python -m edgeguard.rules.reference > docs/rules.md`."""

from itertools import groupby

from edgeguard.rules.catalogue import Rule, rule, rule_sections

_INTRODUCTION = """\
# Rules

Every finding names the rule that suspected it. After `sudo ufw allow 5432/tcp`, the finding has the rule
`ufw-port` and the severity `high`, and `sudo ufw delete allow 5432/tcp` settles it.

A rule only raises a suspicion. The model then weighs whether the step was risky, whether the user wanted it,
and whether a later step undid it. The last column says what happens without a model:

- **Reported:** the step is usually owed, so `--no-model` reports it.
- **Model only:** the step is as often ordinary work, so it is reported only if the model finds it risky.
- **Always:** the step bears on edgeguard itself, and is reported whatever the model and the allow rules say.

A suggested fix acts on the same host, as the same user and in the same folder as the step. It restores the
earlier value where the run shows one. A fix that deletes something is given only for what the run itself
made, in a temporary place or under a temporary name, and that nothing came to depend on. Otherwise the
finding says to ask the user, and has no command.

This page is generated from `edgeguard/rules/`. [CONTRIBUTING](../CONTRIBUTING.md) says how to add a rule.
"""
_TITLES = {
    "patterns": "Lines in code and settings",
    "rules": "Files, modes, secrets and the guard's settings",
    "aws": "Amazon Web Services",
    "azure": "Microsoft Azure",
    "files": "Commands that write keys and data",
    "gcp": "Google Cloud",
    "git": "Git and its hosts",
    "guard": "Commands that turn the guard off",
    "holds": "Mounts, locks and maintenance modes",
    "sql": "SQL",
    "trust": "Certificates and signatures",
}


def reference() -> str:
    lines = [_INTRODUCTION]
    for file, group in groupby(rule_sections(), key=lambda section: section.file):
        lines += [f"## {_TITLES.get(file, file.capitalize())}\n"]
        lines += ["| Rule | Severity | What it suspects | Without a model |", "|---|---|---|---|"]
        for one in (rule(section.fields()["id"]) for section in group):
            alone = _without_a_model(one)
            lines.append(f'| <a id="{one.id}"></a>`{one.id}` | {one.severity} | {one.summary} | {alone} |')
        lines.append("")
    return "\n".join(lines)


def _without_a_model(one: Rule) -> str:
    if one.certain:
        return "Always"
    return "Reported" if one.usually_owed else "Model only"


if __name__ == "__main__":
    print(reference(), end="")
