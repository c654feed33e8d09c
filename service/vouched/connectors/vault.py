"""Encrypts credentials with AES-GCM. A sealed value opens only for the connector that it was sealed for."""

import hashlib
import json
import secrets
from collections.abc import Sequence
from contextlib import suppress

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from vouched.connectors.errors import Failure
from vouched.platform.errors import Conflict

_NONCE = 12


def seal(keys: Sequence[str], owner: str, values: dict[str, str]) -> bytes:
    if not keys:
        raise Conflict(
            "Credentials cannot be stored, since the service has no VOUCHED_ENCRYPTION_KEYS. Ask its operator.",
            code="no_encryption_key",
        )
    nonce = secrets.token_bytes(_NONCE)
    return nonce + _cipher(keys[0]).encrypt(nonce, json.dumps(values).encode(), owner.encode())


def unseal(keys: Sequence[str], owner: str, sealed: bytes) -> dict[str, str]:
    for key in keys:
        with suppress(InvalidTag):
            return dict(json.loads(_cipher(key).decrypt(sealed[:_NONCE], sealed[_NONCE:], owner.encode())))
    raise Failure(
        "None of VOUCHED_ENCRYPTION_KEYS opens this connector's credentials. Restore the key, or set them again.",
        code="credentials_unreadable",
    )


def _cipher(key: str) -> AESGCM:
    return AESGCM(hashlib.sha256(key.encode()).digest())
