"""A scratch service for the length of one command."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from vouched_client.login import Login


@contextmanager
def throwaway_login() -> Iterator[Login]:
    from vouched.evaluation.scratch import scratch_service
    from vouched.platform.errors import SetupError
    from vouched.platform.models import ModelUnavailable
    from vouched.platform.settings import Settings

    # By default this ends the process at once, and would leave the database running.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with scratch_service(Settings()) as client:
            yield Login(str(client.base_url), client.headers["Authorization"].removeprefix("Bearer "))
    except (SetupError, ModelUnavailable) as error:
        sys.exit(f"error: {error}")
