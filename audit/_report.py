"""What one check of the audit found."""

from dataclasses import dataclass, field


@dataclass
class Report:
    summary: str
    failures: list[str]
    details: list[str] = field(default_factory=list)
