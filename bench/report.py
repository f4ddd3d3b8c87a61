"""What a benchmark gives back."""
from collections.abc import Callable
from dataclasses import dataclass, field

Figure = int | float | str


@dataclass
class Result:
    """`figures` holds a `checksum` of what was made. Targets are by the figures' names."""
    figures: dict[str, Figure]
    at_most: dict[str, float] = field(default_factory=dict)
    at_least: dict[str, float] = field(default_factory=dict)

    def target(self, name: str) -> str:
        bounds = [f"{words} {limits[name]:,}"
                  for words, limits in (("at least", self.at_least), ("at most", self.at_most))
                  if name in limits]
        return ", ".join(bounds)

    def missed(self) -> list[str]:
        return ([name for name, most in self.at_most.items() if float(self.figures[name]) > most] +
                [name for name, least in self.at_least.items()
                 if float(self.figures[name]) < least])


Benchmarks = dict[str, Callable[[], Result]]
