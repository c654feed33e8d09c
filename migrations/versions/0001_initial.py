"""The first schema."""

from importlib import resources
from pathlib import Path

from alembic import op

revision = "0001"
down_revision = None

# Procrastinate never edits its own migrations, so this gives one schema whatever its installed version.
LAST_QUEUE_MIGRATION = "03.04.00_50"


def upgrade() -> None:
    connection = op.get_bind().connection.driver_connection
    queue = resources.files("procrastinate.sql.migrations").iterdir()
    scripts = [each for each in queue if each.name.endswith(".sql") and each.name[:11] <= LAST_QUEUE_MIGRATION]
    own = (Path(__file__).parents[1] / "sql" / revision).glob("*.sql")
    for script in [*sorted(scripts, key=lambda each: each.name), *sorted(own)]:
        connection.execute(script.read_text(encoding="utf-8"))
