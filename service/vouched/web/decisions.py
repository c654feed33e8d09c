"""From an item's form to its decision. Nothing that was typed is dropped, and nothing is retired unannounced."""

from typing import Any

from vouched.claims.review.schemas import Decision, ReviewItem
from vouched.platform.errors import Invalid, StaleVersion
from vouched.web.visit import Visit


def from_form(visit: Visit, item: ReviewItem) -> Decision:
    form = visit.form
    version = form.get("version") or None
    given = {"decision": form.get("decision"), "note": form.get("note") or None, "version": version}
    if item.state == "open" and version not in (None, item.version):
        raise StaleVersion("The item has changed.")  # The form would be read against changes that it did not show.
    particulars = {"proposal": _of_proposal, "recheck": _of_recheck, "contradiction": _of_contradiction}[item.kind]
    return Decision.model_validate(given | particulars(visit, item))


def _of_proposal(visit: Visit, item: ReviewItem) -> dict[str, Any]:
    is_approval = visit.form.get("decision") == "approve"
    ticked, typed, changes = set(visit.form.getlist("take")) if is_approval else set(), visit.typed, []
    # A second click finds the changes decided, and must still make the same decision of them.
    offered = visit.form.getlist("offered")
    for change in item.proposal.changes if item.proposal else []:
        if str(change.index) not in offered if offered else change.decision:
            continue
        is_taken, text = str(change.index) in ticked, typed.get(f"text-{change.index}")
        if is_taken and text == "":
            raise Invalid(f"The box of change {change.index} is empty. Write its words, or untick it to reject it.")
        if text and not is_taken:
            _warn(visit, item, "drop", f"You reworded change {change.index}, and this would reject it.")
        verdict = "approve" if is_taken else "reject"
        changes.append({"index": change.index, "decision": verdict, "text": text if is_taken else None})
    return {"changes": changes} if is_approval else {}


def _of_recheck(visit: Visit, item: ReviewItem) -> dict[str, Any]:
    decision, text = visit.form.get("decision"), visit.typed.get("text")
    suggested = visit.form.get("suggested")
    if decision == "replace":
        text = suggested if text is None else text  # The box comes filled with the suggestion, if there is one.
        if not text:
            raise Invalid("To replace the claim, write what holds now in the box. If its words are right, confirm it.")
        return {"claim": {"text": text}}
    if text:
        _warn(visit, item, "drop", "You changed the words, which only “Replace it” keeps.")
    if decision == "suggested":
        return {"decision": "replace", "claim": {"text": suggested}}
    return {}


def _of_contradiction(visit: Visit, item: ReviewItem) -> dict[str, Any]:
    if not (kept := visit.form.getlist("claims")):
        _warn(visit, item, "retire", "No claim is ticked, so all of them would be retired.")
    return {"claims": kept}


def _warn(visit: Visit, item: ReviewItem, consent: str, warning: str) -> None:
    """Of a closed item, the news is who decided it."""
    if item.state == "open":
        visit.require_consent(consent, warning)
