"""The live claims of a scope that are nearest to a stored claim."""

from sqlalchemy import text

from vouched.tenants.caller import Tx

_NEAREST = text("""
SELECT near.record_id, max(near.cosine) AS similarity
FROM vectors own, nearest(ARRAY[own.scope_id], 'claim', own.model, own.embedding, 2 * :most) near
WHERE own.record_id = :claim AND own.model = :model AND near.record_id <> own.record_id AND near.cosine >= :least
GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT :most
""")


def neighbours(tx: Tx, claim_id: str, model: str, *, least: float, most: int) -> list[tuple[str, float]]:
    """Each with the best cosine between any of its vectors and any of the claim's."""
    found = tx.session.execute(_NEAREST, {"claim": claim_id, "model": model, "least": least, "most": most})
    return [(row.record_id, row.similarity) for row in found]
