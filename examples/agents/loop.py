"""The whole loop for an agent of your own. Run it in a checkout, with an agent's key.

python loop.py src/session.py "Idle sessions must expire after 30 minutes."
"""

import sys
import uuid

from vouched_client import Checkout, Vouched, framed

path, task = sys.argv[1:]
memory = Vouched(project=Checkout.find().project)

# 1. What exists. 2 and 3. The file's claims, each checked against it. 4. Anything else.
known = [memory.contents().text]
known += [f"- {item.claim.text} ({item.claim.trust}, {item.verdict})" for item in memory.open_file(path).items]
decision = memory.resolve(task)
if decision.claim:
    known.append(f"- {decision.claim.text} ({decision.action})")

memory_block = framed("\n".join(known))
messages = [{"role": "user", "content": f"{memory_block}\n{task}"}]
print(messages[0]["content"])
# Call your model here, and append its messages to the list.

# 5. Capture. What Vouched itself supplied is left out.
turns = memory.capture_messages(messages, source=f"task-{uuid.uuid4()}", visibility="private")

# 6. Propose, with a citation and an anchor. A person approves it.
claim = {"text": task, "page": "docs/decisions.md", "citations": [turns[0].id], "anchors": [path]}
proposal = memory.propose("Record a decision", [{"op": "add", "claim": claim}])
print(f"Proposed {proposal.id}")
