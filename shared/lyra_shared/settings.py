"""Every setting, read from `LYRA_*` environment variables or a `.env` file."""

from functools import lru_cache
from pathlib import Path
from typing import Annotated, Final, Literal
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import Field, SecretStr, StringConstraints, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from tzlocal import get_localzone

_SYMBOLS: Final = {"USD": "$", "CAD": "$", "AUD": "$", "NZD": "$", "EUR": "€", "GBP": "£"}


@lru_cache(1)
def _zone_in(file: Path, _edition: int) -> ZoneInfo:
    return ZoneInfo(file.read_text())


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="LYRA_",
        env_prefix_target="all",
        env_file=".env",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        str_strip_whitespace=True,
    )

    data: Path = user_data_path("lyra")
    host: str = "127.0.0.1"
    port: int = Field(8420, ge=1, le=65535)
    public_url: str | None = None
    token: SecretStr | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    chosen_zone: ZoneInfo | None = Field(None, alias="time_zone")
    currency: Annotated[str, StringConstraints(pattern="^[A-Za-z]{3}$", to_upper=True)] = "USD"
    dream_hour: int = Field(7, ge=0, le=23)
    backup_folder: Path | None = None
    backups_kept: int = Field(14, ge=1)

    nats_url: SecretStr | None = None
    nats_replicas: int = Field(1, ge=1, le=5)
    qdrant_url: str | None = None
    qdrant_api_key: SecretStr | None = None
    embedder: str = "Xenova/all-MiniLM-L6-v2"
    embedder_folder: Path | None = None

    llm_base_url: str | None = None
    llm_api_key: SecretStr | None = None
    llm_model: str | None = None
    llm_timeout: float = Field(30, gt=0)
    llm_checks_identity: bool = False
    llm_context: int = Field(4000, ge=1000)

    @field_validator("llm_model")
    @classmethod
    def _off_without_a_server(cls, name: str | None, given: ValidationInfo) -> str | None:
        """The name of a local model, set alone, must not send the player's files to OpenAI."""
        return name if given.data.get("llm_base_url") or given.data.get("llm_api_key") else None

    @property
    def why_no_model(self) -> str | None:
        """Why a model that was named is off."""
        if self.llm_model or "llm_model" not in self.model_fields_set:
            return None
        return (
            "The language model is off: LYRA_LLM_MODEL needs LYRA_LLM_BASE_URL, the address of "
            "its server, or else LYRA_LLM_API_KEY for OpenAI."
        )

    @property
    def time_zone(self) -> ZoneInfo:
        """The one that he set, or else that of the device he last wrote from, or the machine's."""
        if self.chosen_zone:
            return self.chosen_zone
        try:
            file = self.phone_zone_file
            return _zone_in(file, file.stat().st_ctime_ns)
        except (OSError, ValueError, KeyError):
            return get_localzone()

    @property
    def phone_zone_file(self) -> Path:
        return self.data / "phone-zone"

    @property
    def symbol(self) -> str:
        """What is written before an amount."""
        return _SYMBOLS.get(self.currency, f"{self.currency} ")

    @property
    def backups(self) -> Path:
        return self.backup_folder or self.data / "backups"

    @property
    def derived(self) -> Path:
        """Holds the read models and indexes. All of it comes back from the log if deleted."""
        return self.data / "derived"
