"""Alembic's entry point. `vouched migrate` holds the lock and passes the connection in."""

from alembic import context

connection = context.config.attributes["connection"]
# A migration that cannot get its locks gives up, instead of making every request queue behind it.
connection.exec_driver_sql("SET LOCAL lock_timeout = '5s'")
connection.exec_driver_sql("SET LOCAL statement_timeout = '10min'")
context.configure(connection=connection)
with context.begin_transaction():
    context.run_migrations()
