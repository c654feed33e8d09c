CREATE TABLE claims (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    scope_id TEXT COLLATE "C" NOT NULL,
    version INTEGER NOT NULL,
    identity BYTEA NOT NULL,
    text TEXT NOT NULL,
    question TEXT,
    page TEXT COLLATE "C",
    section TEXT,
    kind TEXT NOT NULL,
    trust TEXT NOT NULL,
    confidence DOUBLE PRECISION NOT NULL,
    requires_verification BOOLEAN NOT NULL,
    pinned BOOLEAN NOT NULL,
    linked BOOLEAN NOT NULL,
    repeats INTEGER NOT NULL,
    author_id TEXT COLLATE "C" NOT NULL,
    approved_by TEXT COLLATE "C",
    stated_in TEXT,
    branch TEXT,
    occurred_at TIMESTAMPTZ,
    recorded_at TIMESTAMPTZ NOT NULL,
    verified_at TIMESTAMPTZ,
    verified_by TEXT COLLATE "C",
    expires_at TIMESTAMPTZ,
    retired_at TIMESTAMPTZ,
    valid_until TIMESTAMPTZ,
    replaces TEXT COLLATE "C",
    replaced_by TEXT COLLATE "C",
    restates TEXT COLLATE "C",
    CONSTRAINT claims_pkey PRIMARY KEY (tenant_id, id),
    CONSTRAINT claims_scope_id_fkey FOREIGN KEY(tenant_id, scope_id)
        REFERENCES scopes (tenant_id, id) DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT claims_author_id_fkey FOREIGN KEY(tenant_id, author_id)
        REFERENCES principals (tenant_id, id) DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT claims_approved_by_fkey FOREIGN KEY(tenant_id, approved_by)
        REFERENCES principals (tenant_id, id) DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT claims_kind_check CHECK (kind IN ('fact', 'decision', 'preference', 'procedure', 'plan')),
    CONSTRAINT claims_trust_check CHECK (trust IN ('stated', 'checked', 'inferred')),
    CONSTRAINT claims_confidence_check CHECK (confidence BETWEEN 0 AND 1)
);
CREATE UNIQUE INDEX claims_identity ON claims (tenant_id, identity, scope_id) WHERE retired_at IS NULL;
CREATE INDEX claims_page ON claims (tenant_id, scope_id, page);
CREATE INDEX claims_scope ON claims (tenant_id, scope_id, id);
CALL isolate('claims');

CREATE TABLE review_items (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    scope_id TEXT COLLATE "C" NOT NULL,
    kind TEXT NOT NULL,
    claim_id TEXT COLLATE "C",
    commit TEXT,
    opened_at TIMESTAMPTZ NOT NULL,
    leased_by TEXT COLLATE "C",
    leased_at TIMESTAMPTZ,
    leased_until TIMESTAMPTZ,
    closed_at TIMESTAMPTZ,
    decided_by TEXT COLLATE "C",
    decision TEXT,
    note TEXT,
    links TEXT[],
    CONSTRAINT review_items_pkey PRIMARY KEY (tenant_id, id),
    CONSTRAINT review_items_scope_id_fkey FOREIGN KEY(tenant_id, scope_id)
        REFERENCES scopes (tenant_id, id) DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT review_items_kind_check CHECK (kind IN ('proposal', 'recheck', 'contradiction'))
);
CREATE UNIQUE INDEX review_items_one_recheck ON review_items (tenant_id, claim_id) WHERE closed_at IS NULL;
CREATE INDEX review_items_scope ON review_items (tenant_id, scope_id, closed_at);
CALL isolate('review_items');

CREATE TABLE claim_versions (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    claim_id TEXT COLLATE "C" NOT NULL,
    version INTEGER NOT NULL,
    change TEXT NOT NULL,
    actor_id TEXT COLLATE "C",
    recorded_at TIMESTAMPTZ NOT NULL,
    state JSONB NOT NULL,
    CONSTRAINT claim_versions_pkey PRIMARY KEY (tenant_id, claim_id, version),
    CONSTRAINT claim_versions_claim_id_fkey FOREIGN KEY(tenant_id, claim_id)
        REFERENCES claims (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX claim_versions_actor ON claim_versions (tenant_id, actor_id, recorded_at);
CALL isolate('claim_versions');

CREATE TABLE questions (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    claim_id TEXT COLLATE "C" NOT NULL,
    key BYTEA NOT NULL,
    scope_id TEXT COLLATE "C" NOT NULL,
    text TEXT NOT NULL,
    replays BOOLEAN NOT NULL,
    CONSTRAINT questions_pkey PRIMARY KEY (tenant_id, claim_id, key),
    CONSTRAINT questions_claim_id_fkey FOREIGN KEY(tenant_id, claim_id)
        REFERENCES claims (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX questions_key ON questions (tenant_id, key, scope_id);
CALL isolate('questions');

CREATE TABLE citations (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    claim_id TEXT COLLATE "C" NOT NULL,
    evidence_id TEXT COLLATE "C" NOT NULL,
    quote TEXT,
    quote_key BYTEA NOT NULL,
    added_in INTEGER NOT NULL,
    added_by TEXT COLLATE "C",
    CONSTRAINT citations_pkey PRIMARY KEY (tenant_id, id),
    CONSTRAINT citations_claim_id_fkey FOREIGN KEY(tenant_id, claim_id)
        REFERENCES claims (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT citations_evidence_id_fkey FOREIGN KEY(tenant_id, evidence_id)
        REFERENCES evidence (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT citations_claim_id_key UNIQUE (tenant_id, claim_id, evidence_id, quote_key)
);
CREATE INDEX citations_evidence ON citations (tenant_id, evidence_id);
CALL isolate('citations');

CREATE TABLE anchors (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    claim_id TEXT COLLATE "C" NOT NULL,
    project TEXT COLLATE "C" NOT NULL,
    kind TEXT NOT NULL,
    path TEXT COLLATE "C" NOT NULL,
    start INTEGER,
    "end" INTEGER,
    symbol TEXT,
    commit TEXT,
    branch TEXT,
    blob TEXT,
    code TEXT,
    fingerprint JSONB,
    automatic BOOLEAN NOT NULL,
    added_in INTEGER NOT NULL,
    dropped_in INTEGER,
    created_at TIMESTAMPTZ NOT NULL,
    checked_commit TEXT,
    checked_blob TEXT,
    checked_at TIMESTAMPTZ,
    successor JSONB,
    CONSTRAINT anchors_pkey PRIMARY KEY (tenant_id, id),
    CONSTRAINT anchors_claim_id_fkey FOREIGN KEY(tenant_id, claim_id)
        REFERENCES claims (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT anchors_kind_check CHECK (kind IN ('lines', 'file', 'glob'))
);
CREATE INDEX anchors_claim ON anchors (tenant_id, claim_id);
CREATE INDEX anchors_path ON anchors (tenant_id, project, path) WHERE dropped_in IS NULL;
CALL isolate('anchors');

CREATE TABLE uses (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    claim_id TEXT COLLATE "C" NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    version INTEGER NOT NULL,
    principal_id TEXT COLLATE "C" NOT NULL,
    via TEXT NOT NULL,
    at TIMESTAMPTZ NOT NULL,
    CONSTRAINT uses_pkey PRIMARY KEY (tenant_id, claim_id, id),
    CONSTRAINT uses_claim_id_fkey FOREIGN KEY(tenant_id, claim_id)
        REFERENCES claims (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX uses_at ON uses (tenant_id, at);
CALL isolate('uses');

CREATE TABLE proposals (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    review_item_id TEXT COLLATE "C" NOT NULL,
    scope_id TEXT COLLATE "C" NOT NULL,
    author_id TEXT COLLATE "C" NOT NULL,
    digest BYTEA NOT NULL,
    title TEXT,
    reason TEXT,
    document JSONB,
    created_at TIMESTAMPTZ NOT NULL,
    CONSTRAINT proposals_pkey PRIMARY KEY (tenant_id, id),
    CONSTRAINT proposals_review_item_id_fkey FOREIGN KEY(tenant_id, review_item_id)
        REFERENCES review_items (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT proposals_scope_id_fkey FOREIGN KEY(tenant_id, scope_id)
        REFERENCES scopes (tenant_id, id) DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT proposals_author_id_fkey FOREIGN KEY(tenant_id, author_id)
        REFERENCES principals (tenant_id, id) DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX proposals_digest ON proposals (tenant_id, digest);
CREATE UNIQUE INDEX proposals_item ON proposals (tenant_id, review_item_id);
CALL isolate('proposals');

CREATE TABLE doubts (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    claim_id TEXT COLLATE "C" NOT NULL,
    review_item_id TEXT COLLATE "C" NOT NULL,
    cause TEXT NOT NULL,
    reason TEXT,
    anchor_id TEXT COLLATE "C",
    rival_id TEXT COLLATE "C",
    raised_by TEXT COLLATE "C",
    opened_at TIMESTAMPTZ NOT NULL,
    closed_at TIMESTAMPTZ,
    resolution TEXT,
    CONSTRAINT doubts_pkey PRIMARY KEY (tenant_id, id),
    CONSTRAINT doubts_claim_id_fkey FOREIGN KEY(tenant_id, claim_id)
        REFERENCES claims (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT doubts_rival_id_fkey FOREIGN KEY(tenant_id, rival_id)
        REFERENCES claims (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT doubts_anchor_id_fkey FOREIGN KEY(tenant_id, anchor_id)
        REFERENCES anchors (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT doubts_review_item_id_fkey FOREIGN KEY(tenant_id, review_item_id)
        REFERENCES review_items (tenant_id, id) DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT doubts_cause_check CHECK (cause IN ('code_changed', 'source_changed', 'source_erased', 'reported_wrong', 'contradiction'))
);
CREATE INDEX doubts_anchor ON doubts (tenant_id, anchor_id);
CREATE INDEX doubts_claim ON doubts (tenant_id, claim_id);
CREATE INDEX doubts_item ON doubts (tenant_id, review_item_id);
CREATE INDEX doubts_rival ON doubts (tenant_id, rival_id);
CALL isolate('doubts');

CREATE TABLE proposal_changes (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    proposal_id TEXT COLLATE "C" NOT NULL,
    position INTEGER NOT NULL,
    claim_id TEXT COLLATE "C",
    body JSONB NOT NULL,
    evidence_ids TEXT[] NOT NULL,
    decision TEXT,
    result_id TEXT COLLATE "C",
    CONSTRAINT proposal_changes_pkey PRIMARY KEY (tenant_id, proposal_id, position),
    CONSTRAINT proposal_changes_proposal_id_fkey FOREIGN KEY(tenant_id, proposal_id)
        REFERENCES proposals (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT proposal_changes_decision_check CHECK (decision IN ('approve', 'reject'))
);
CREATE INDEX proposal_changes_claim ON proposal_changes (tenant_id, claim_id);
CREATE INDEX proposal_changes_result ON proposal_changes (tenant_id, result_id);
CALL isolate('proposal_changes');
