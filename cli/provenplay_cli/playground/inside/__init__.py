"""What a worker of the page runs under Pyodide. A request and each event of its answer are JSON objects."""

import json
from collections.abc import Callable
from importlib import import_module

from provenplay import InputError, LimitReached

TREE_KEY = "Play starts at the top of a tree. Blue lines are Left's moves, and red lines are Right's."
_HANDLERS = {
    "prepare": "proving",
    "prove": "proving",
    "mark": "proving",
    "calculate": "calculator",
    "enter": "console",
}


def serve(request: str, post: Callable[[str], object]) -> None:
    """Call the function that the request names. It tells the page what happens, one event at a time."""

    def tell(event: str, **facts: object) -> None:
        post(json.dumps({"event": event, **facts}))

    arguments = json.loads(request)
    action = arguments.pop("action")
    try:
        getattr(import_module(f"{__name__}.{_HANDLERS[action]}"), action)(tell, **arguments)
    except (InputError, LimitReached) as error:
        tell("error", message=str(error))
