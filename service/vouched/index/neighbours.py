"""The live claims of a scope that are nearest to a stored claim."""

from sqlalchemy import text

from vouched.tenants.caller import Tx

_NEAREST = text("""
SELECT near.record_id, max(near.similarity) AS similarity
FROM vectors own, LATERAL (
    SELECT record_id, -(embedding <#> own.embedding) AS similarity FROM vectors
    WHERE scope_id = own.scope_id AND kind = 'claim' AND model = own.model AND live AND record_id <> own.record_id
    ORDER BY embedding <#> own.embedding LIMIT 2 * :most
) near
WHERE own.record_id = :claim AND own.model = :model AND near.similarity >= :least
GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT :most
""")


def neighbours(tx: Tx, claim_id: str, model: str, *, least: float, most: int) -> list[tuple[str, float]]:
    """Each with the best cosine between any of its vectors and any of the claim's."""
    found = tx.session.execute(_NEAREST, {"claim": claim_id, "model": model, "least": least, "most": most})
    return [(row.record_id, row.similarity) for row in found]
