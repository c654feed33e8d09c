"""Handing out keys. The secret is never stored, yet a retry with the same Idempotency-Key gets the same one."""

import secrets
from collections.abc import Callable

from vouched.tenants import keys
from vouched.tenants.caller import Tx
from vouched.tenants.schemas import IssuedKey, NewKey, Rotation
from vouched.tenants.tables import KeyRow
from vouched.workflows.call import Call


def issue(call: Call, new: NewKey) -> IssuedKey:
    return _hand_out(call, lambda tx, mint: keys.issue(tx, new, mint))


def rotate(call: Call, key_id: str, rotation: Rotation) -> IssuedKey:
    return _hand_out(call, lambda tx, mint: keys.rotate(tx, key_id, rotation.grace_seconds, mint))


def _hand_out(call: Call, make: Callable[[Tx, keys.Mint], str]) -> IssuedKey:
    # Deriving it takes the maker's own key, which the database does not hold either.
    seed = call.retry.key if call.retry else secrets.token_bytes()

    def mint(key_id: str) -> str:
        return keys.spell(call.caller.tenant, call.caller.digest("key", call.bearer, seed, key_id))

    key_id = call.write(lambda tx: make(tx, mint))
    with call.transaction() as tx:
        return IssuedKey(**dict(keys.view(tx, tx.get(KeyRow, key_id, "key"))), key=mint(key_id))
