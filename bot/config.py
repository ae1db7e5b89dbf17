"""The host's settings, from the environment or a `.env` file. `.env.example` describes each."""

import re
from typing import Annotated, Literal

from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.errors import Refusal

MAX_SHARDS = 4096
_SHARD_RANGE = re.compile(r"(\d{1,4})(?:-(\d{1,4}))?")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = None
    database_url: str = Field("sqlite:///data/kronikarz.db", repr=False)
    message_content: bool = True
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    log_format: Literal["json", "text"] = "json"
    monitor_host: str = "127.0.0.1"
    monitor_port: int | None = Field(None, ge=1, le=65535)
    shard_count: int | None = Field(None, ge=1, le=MAX_SHARDS)
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None

    @field_validator("discord_token", mode="before")
    @classmethod
    def _fits_a_header(cls, token: str | None) -> str | None:
        token = (token or "").strip()
        if not re.fullmatch(r"[!-~]*", token):
            raise ValueError("not a token")
        return token or None

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: str) -> str:
        return level.upper()

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed_shards(cls, text: str | None, info: ValidationInfo) -> tuple[int, ...] | None:
        if text is None:
            return None
        ids = sorted({shard for part in text.split(",") for shard in _shard_range(part.strip())})
        if ids[-1] >= (info.data.get("shard_count") or 0):
            raise ValueError("past SHARD_COUNT")
        return tuple(ids)


def _shard_range(text: str) -> range:
    match = _SHARD_RANGE.fullmatch(text)
    if not (match and (shards := range(int(match[1]), int(match[2] or match[1]) + 1))):
        raise ValueError("not a shard or a range")
    return shards


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        raise Refusal("setting-invalid", name=name.upper()) from None
    except (OSError, UnicodeError):
        raise Refusal("settings-unreadable") from None
