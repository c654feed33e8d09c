"""The live claims of a scope that are nearest to stored claims."""

from collections import defaultdict

from sqlalchemy import text

from vouched.tenants.caller import Tx

_AT_ONCE = 100
_NEAREST = text("""
SELECT claim.id, found.* FROM unnest(CAST(:claims AS text[])) AS claim (id), LATERAL (
    SELECT near.record_id, max(near.cosine) AS similarity
    FROM vectors own, nearest(ARRAY[own.scope_id], 'claim', own.model, own.embedding, 2 * :most) near
    WHERE own.record_id = claim.id AND own.model = :model AND near.record_id <> own.record_id AND near.cosine >= :least
    GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT :most) found
ORDER BY similarity DESC, record_id
""")


def neighbours(
    tx: Tx, claim_ids: list[str], model: str, *, least: float, most: int
) -> dict[str, list[tuple[str, float]]]:
    """For each claim that has any, its neighbours, each with the best cosine between the two claims' vectors."""
    found = defaultdict(list)
    for start in range(0, len(claim_ids), _AT_ONCE):
        wanted = {"claims": claim_ids[start : start + _AT_ONCE], "model": model, "least": least, "most": most}
        for claim_id, other_id, cosine in tx.session.execute(_NEAREST, wanted):
            found[claim_id].append((other_id, cosine))
    return found
