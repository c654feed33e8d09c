"""What an operator can set. Each field is an environment variable with the prefix VOUCHED_."""

from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="VOUCHED_", env_ignore_empty=True)

    database_url: str | None = Field(None, repr=False)
    owner_database_url: str | None = Field(None, repr=False)
    data_dir: Path = Field(default_factory=lambda: user_data_path("vouched", appauthor=False))
    pool_size: int = Field(10, ge=1)

    embedding_model: str | None = None
    embedding_url: str | None = None
    embedding_api_key: str | None = Field(None, repr=False)
    model_dir: Path | None = None
    model_threads: int | None = Field(None, ge=1)

    run_jobs: bool = True
    rate_limit: int = Field(30_000, ge=0)
    log_level: Literal["debug", "info", "warning", "error"] = "info"
