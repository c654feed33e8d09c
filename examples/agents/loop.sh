#!/bin/sh
# The whole loop with curl. Needs VOUCHED_URL, VOUCHED_API_KEY (an agent's) and VOUCHED_PROJECT.
set -eu

api() {
    route=$1 && shift
    curl --silent --show-error --fail-with-body "$VOUCHED_URL/v1/$route" \
        --header "Authorization: Bearer $VOUCHED_API_KEY" --header "Content-Type: application/json" "$@"
    echo
}
project="\"project\": \"$VOUCHED_PROJECT\""

# 1. What exists.
api "toc?project=$VOUCHED_PROJECT"

# 2 and 3. A file's claims, checked. If the reply lists the file in need_content, send "content" in place of "blob".
blob=$(git hash-object src/session.py)
api staleness/check --data "{$project, \"files\": [{\"path\": \"src/session.py\", \"blob\": \"$blob\"}]}"

# 4. Anything else.
api resolve --data "{$project, \"query\": \"When do sessions expire?\"}"

# 5. Capture.
captured=$(api capture --data "{$project, \"source\": {\"kind\": \"conversation\", \"id\": \"task-1\"},
    \"items\": [{\"role\": \"user\", \"text\": \"Idle sessions must expire after 30 minutes.\"}]}")
evidence=$(echo "$captured" | sed 's/.*"id": *"\(e_[^"]*\)".*/\1/')

# 6. Propose, with a citation. A person approves it.
api proposals --data "{$project, \"title\": \"Record a decision\", \"changes\": [{\"op\": \"add\", \"claim\": {
    \"text\": \"Idle sessions must expire after 30 minutes.\", \"page\": \"docs/decisions.md\",
    \"citations\": [{\"evidence\": \"$evidence\"}]}}]}"
