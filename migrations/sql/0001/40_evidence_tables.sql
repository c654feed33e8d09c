CREATE TABLE sources (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    scope_id TEXT COLLATE "C" NOT NULL,
    kind TEXT NOT NULL,
    name TEXT COLLATE "C" NOT NULL,
    uri TEXT,
    length INTEGER NOT NULL,
    repeats INTEGER NOT NULL,
    CONSTRAINT sources_pkey PRIMARY KEY (tenant_id, id),
    CONSTRAINT sources_scope_id_fkey FOREIGN KEY(tenant_id, scope_id)
        REFERENCES scopes (tenant_id, id) DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT sources_scope_id_key UNIQUE (tenant_id, scope_id, kind, name),
    CONSTRAINT sources_kind_check CHECK (kind IN ('conversation', 'tool', 'document', 'search'))
);
CREATE INDEX sources_name ON sources (tenant_id, name);
CALL isolate('sources');

CREATE TABLE evidence (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    source_id TEXT COLLATE "C" NOT NULL,
    scope_id TEXT COLLATE "C" NOT NULL,
    position INTEGER NOT NULL,
    identity BYTEA NOT NULL,
    item TEXT,
    role TEXT,
    author TEXT,
    text TEXT NOT NULL,
    place JSONB,
    occurred_at TIMESTAMPTZ,
    recorded_at TIMESTAMPTZ NOT NULL,
    captured_by TEXT COLLATE "C",
    CONSTRAINT evidence_pkey PRIMARY KEY (tenant_id, id),
    CONSTRAINT evidence_source_id_fkey FOREIGN KEY(tenant_id, source_id)
        REFERENCES sources (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT evidence_scope_id_fkey FOREIGN KEY(tenant_id, scope_id)
        REFERENCES scopes (tenant_id, id) DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT evidence_captured_by_fkey FOREIGN KEY(tenant_id, captured_by)
        REFERENCES principals (tenant_id, id) DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT evidence_source_id_key UNIQUE (tenant_id, source_id, identity),
    CONSTRAINT evidence_role_check CHECK (role IN ('user', 'assistant', 'tool'))
);
CREATE UNIQUE INDEX evidence_position ON evidence (tenant_id, source_id, position);
CREATE INDEX evidence_scope ON evidence (tenant_id, scope_id, id);
CALL isolate('evidence');
