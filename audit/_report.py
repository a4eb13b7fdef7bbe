"""What one check of the audit found."""

from dataclasses import dataclass, field


@dataclass
class Report:
    summary: str
    """Markdown, which `--write` puts in the manual. Each check fills in its own `FINDING`."""
    failures: list[str]
    details: list[str] = field(default_factory=list)
