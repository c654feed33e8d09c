CREATE TABLE audit_entries (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    actor_id TEXT COLLATE "C",
    action TEXT NOT NULL,
    record_id TEXT COLLATE "C" NOT NULL,
    scope_id TEXT COLLATE "C",
    detail JSONB NOT NULL,
    at TIMESTAMPTZ NOT NULL,
    CONSTRAINT audit_entries_pkey PRIMARY KEY (tenant_id, id)
);
CREATE INDEX audit_entries_actor ON audit_entries (tenant_id, actor_id, id);
CREATE INDEX audit_entries_record ON audit_entries (tenant_id, record_id);
CALL isolate('audit_entries');

CREATE TABLE audit_links (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    number BIGINT NOT NULL,
    entry_id TEXT COLLATE "C" NOT NULL,
    hash BYTEA NOT NULL,
    CONSTRAINT audit_links_pkey PRIMARY KEY (tenant_id, number),
    CONSTRAINT audit_links_entry_id_key UNIQUE (tenant_id, entry_id)
);
CALL isolate('audit_links');

CREATE TABLE archived_entries (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    origin UUID NOT NULL,
    number BIGINT NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    actor_id TEXT COLLATE "C",
    action TEXT NOT NULL,
    record_id TEXT COLLATE "C" NOT NULL,
    scope_id TEXT COLLATE "C",
    detail JSONB NOT NULL,
    at TIMESTAMPTZ NOT NULL,
    hash BYTEA NOT NULL,
    CONSTRAINT archived_entries_pkey PRIMARY KEY (tenant_id, origin, number)
);
CALL isolate('archived_entries', 'SELECT, INSERT, DELETE');
